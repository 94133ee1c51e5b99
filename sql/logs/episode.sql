-- Kaggle's episode ?1 as the keys and values of an ordinary record. An agent that failed has no reward.
WITH setup AS (
  SELECT json_extract(?1, '$.configuration.openSpielGameName') AS game,
    json_extract(?1, '$.configuration') AS connectx,
    coalesce(json_extract(?1, '$.configuration.openSpielGameParameters'), '{}') AS arena),
step AS (
  SELECT key, value,
    lag(json_extract(value, '$[1].status') IS 'ACTIVE') OVER (ORDER BY key) AS agent
  FROM json_each(?1, '$.steps') WHERE type = 'array'),
-- In ConnectX a step's move is the action of the agent that was active in the step before. In the
-- Game Arena the agent that waits submits -1, and one that failed has no action.
move AS (
  SELECT key, agent, json_extract(value, printf('$[%d].action', agent)) AS action
  FROM setup, step WHERE game IS NULL AND agent IS NOT NULL
  UNION ALL
  SELECT step.key, seat.key, json_extract(seat.value, '$.action.submission') AS action
  FROM setup, step, json_each(step.value) AS seat WHERE game IS NOT NULL AND seat.type = 'object' AND action <> -1
  ORDER BY 1),
reward(x, o) AS (
  SELECT coalesce(json_extract(?1, '$.rewards[0]'), -1), coalesce(json_extract(?1, '$.rewards[1]'), -1)),
member(key, value) AS (
  SELECT 'id', coalesce(json_extract(?1, '$.id'), json_extract(?1, '$.info.EpisodeId'))
  UNION ALL
  SELECT 'game_type', game FROM setup
  UNION ALL
  SELECT 'x_player', json_extract(?1, '$.info.TeamNames[0]')
  UNION ALL
  SELECT 'o_player', json_extract(?1, '$.info.TeamNames[1]')
  UNION ALL
  SELECT 'winner', CASE WHEN x > o THEN '1-0' WHEN x < o THEN '0-1' END FROM reward
  UNION ALL
  SELECT 'termination', (
    SELECT value FROM json_each(?1, '$.statuses') WHERE value IN ('TIMEOUT', 'INVALID', 'ERROR'))
  UNION ALL
  SELECT 'moves',
    iif(game IS 'tic_tac_toe', '3x3k3:', printf('%dx%dk%d+gravity:',
      coalesce(json_extract(connectx, '$.columns'), json_extract(arena, '$.columns'), 7),
      coalesce(json_extract(connectx, '$.rows'), json_extract(arena, '$.rows'), 6),
      coalesce(json_extract(connectx, '$.inarow'), json_extract(arena, '$.x_in_row'), 4)))
    || coalesce((
      SELECT group_concat(iif(agent, 'O: ', 'X: ') || CASE
        WHEN action NOT BETWEEN 0 AND 25 OR action IS NULL THEN 'null'
        WHEN game IS 'tic_tac_toe' THEN printf('<r%dc%d>', action / 3 + 1, action % 3 + 1)
        ELSE printf('<c%d>', action + 1) END, ' ')
      FROM move), '')
  FROM setup)
SELECT key, value FROM member WHERE value IS NOT NULL
