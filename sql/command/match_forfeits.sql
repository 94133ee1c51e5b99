-- For ttt --match: the forfeits among its games, by bot and cause, each with the words of the first.
SELECT printf('%s forfeits %d %s: %s (%sgame %d)', iif(resigned = 'X', x_player, o_player), count(*),
  iif(count(*) = 1, 'game', 'games'), forfeit, iif(count(*) = 1, '', 'first in '), min(id))
FROM played JOIN ttt_match_games USING (game) JOIN ttt_details USING (game) JOIN ttt_games ON id = game
WHERE resigned IS NOT NULL
GROUP BY iif(resigned = 'X', x_player, o_player), reason,
  iif(reason = 'illegal move', (SELECT cause FROM ttt_refusals WHERE game = id ORDER BY rowid DESC), NULL)
