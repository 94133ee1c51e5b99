-- Imported games as store_next reads them, and then what their logs said.
SELECT moves, resigned, NULL, NULL, NULL, id, x_player, o_player, coalesce(l.fields, ''), l.log, l.game_hash, l.id_hash
FROM main.ttt_logged AS l CROSS JOIN main.ttt_games ON id = l.game
