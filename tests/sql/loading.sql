-- Loading writes nothing, and may be repeated.
.open empty.db
SELECT load_extension('build/ttt') IS NULL, (SELECT page_count FROM pragma_page_count);
--> 1|0
SELECT ttt_new_game() NOT NULL;
--> 1
SELECT load_extension('build/ttt') IS NULL, ttt_current_game();
--> 1|1
.load build/ttt
SELECT count(*) FROM ttt_cells;
--> 9
SELECT usage, ttt_version() GLOB '0.*' FROM ttt_help WHERE name = 'ttt_version';
--> ttt_version()|1
