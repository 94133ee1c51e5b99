-- For ttt --play: whether the move ?4 is among the answers ?3, on the board ?1 with ?2 to move.
SELECT iif(max(ttt_place(?1, value, ?2) = ttt_place(?1, ?4, ?2)), 'Right! ', 'No. ')
  || 'The answer is ' || group_concat(value, ' or ') || '. Type puzzle for another, or press Enter to see your game.'
FROM json_each(?3)
