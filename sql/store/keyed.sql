-- Whether id is the table's INTEGER PRIMARY KEY.
SELECT count(*) = 1 AND min(lower(name) = 'id' AND upper(type) = 'INTEGER')
FROM pragma_table_info('ttt_games', 'main')
WHERE pk
