-- A game's winner, from the two columns that hold even where a trigger did not run.
    CASE upper(resigned) WHEN 'X' THEN 'O' WHEN 'O' THEN 'X' WHEN 'DRAW' THEN 'draw'
      ELSE ttt_winner(ttt_board_at(moves)) END
