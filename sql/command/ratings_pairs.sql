-- For the league table: what each player scored against each other, in the games ?1.
INSERT INTO temp.meeting
SELECT rules, player, strategy, opponent, opponent_strategy, printf('%d-%d-%d', wins, draws, losses)
FROM ttt_head_to_head(?1)
