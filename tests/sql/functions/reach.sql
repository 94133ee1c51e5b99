-- What can be proved within the limit is given.
SELECT count(outcome), count(best) FROM ttt_legal_moves('connect4:......./......./O....../X.O..../O.X..../XXO....', 'X');
--> 7|7
SELECT ttt_outcome('9x3k5:.OOXX..../..XO...../..XXO....', 'O');
--> draw
