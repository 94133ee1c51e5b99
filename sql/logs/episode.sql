-- Kaggle's ConnectX episode ?1 as the keys and values of an ordinary record. A step's move is the
-- action of the agent that was active in the step before. An agent that failed has no reward.
WITH step AS (
  SELECT key, value,
    lag(json_extract(value, '$[1].status') IS 'ACTIVE') OVER (ORDER BY key) AS agent
  FROM json_each(?1, '$.steps') WHERE type = 'array'),
move AS (
  SELECT agent, json_extract(value, printf('$[%d].action', agent)) AS action
  FROM step WHERE agent IS NOT NULL ORDER BY key),
reward(x, o) AS (
  SELECT coalesce(json_extract(?1, '$.rewards[0]'), -1), coalesce(json_extract(?1, '$.rewards[1]'), -1))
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
  printf('%dx%dk%d+gravity:', json_extract(?1, '$.configuration.columns'),
    json_extract(?1, '$.configuration.rows'), json_extract(?1, '$.configuration.inarow'))
  || group_concat(iif(agent, 'O: ', 'X: ')
       || iif(action BETWEEN 0 AND 25, printf('<c%d>', action + 1), 'null'), ' ')
FROM move
