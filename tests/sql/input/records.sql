-- SGF: the main line of each game, whatever its comments hold.
SELECT line, x_player, o_player, moves, resigned, error FROM ttt_read(
'(;FF[4]GM[4]SZ[15]PB[min\]now]PW[pike]RE[W+R]C[a ( and ;B[aa\] in it]
  ;B[hh];W[ii](;B[ih];W[jj])(;B[aa]))
(;SZ[20:9]RE[0];W[ta];B[ai])
(;B[hh];B[ii]) (;B[hh];W[]) (;AB[hh];W[ii]) (;SZ[25];B[hh]) (;SZ[9];B[hh];W[tt])');
--> 1|min]now|pike|15x15k5:H8 I9 I8 J10|X|
--> 3|||20x9k5:O:T1 A9|draw|
--> 4|||||line 4, ply 2: it is not X's turn (game 3)
--> 4|||||line 4, ply 2: 'pass' is not a move (game 4)
--> 4|||||line 4, ply 1: 'setup' is not a move (game 5)
--> 4|||||line 4, ply 1: rules '25x25k5': width and height run from 3 to 20 (game 6)
--> 4|||||line 4, ply 2: 'T20' is off the 9x9 board (game 7)
SELECT error FROM ttt_read('(;GM[4]' || char(27) || '[31m;B[hh];W[ii])');
--> line 1, ply 1: 'unreadable' is not a move (game 1)
SELECT moves FROM ttt_read('(;SZ[6];B[aa])', NULL, '6x6k4');
--> 6x6k4:A1
SELECT moves FROM ttt_read('(;SZ[15];B[hh];W[i');
--> error: ttt_read: line 1: the game is cut off

-- PSQ: names may follow the moves, and files may be joined.
SELECT line, x_player, o_player, moves, error FROM ttt_read(replace(
'Piskvorky 20x20, 11:11, 0
10,10,0
20,1,40
minnow
pike
-1
1,Freestyle
Piskvorky 15x15, 11:11, 0
8,8,0
Piskvorky 15x15, 11:11, 0
8,8,0
9;9;0
7,7,0
Piskvorky 15x15, 11:11, 0
8,8,0
30,8,0
', char(10), char(13, 10)));
--> 1|minnow|pike|20x20k5:J10 T1|
--> 8|||15x15k5:H8|
--> 10|9;9;0|||line 10, ply 2: 'unreadable' is not a move (game 3, '9;9;0' against ?)
--> 14||||line 14, ply 2: '<r8c30>' is off the 15x15 board (game 4)

-- A backslash in a name is no escape, but for SGF's own.
SELECT '<' || x_player || '>', o_player FROM (VALUES
  ('Piskvorky 9x9|5,5,0| C:\new\brain.exe |\tom'), ('(;PB[ C:\\new\\brain.exe ]PW[\\tom];B[ee])'),
  ('x_player,o_player,moves| C:\new\brain.exe ,\tom,B2')), ttt_read(replace(column1, '|', char(10)));
--> <C:\new\brain.exe>|\tom
--> <C:\new\brain.exe>|\tom
--> <C:\new\brain.exe>|\tom

-- Every kind of file numbers its lines alike, whatever ends them.
WITH files(kind, text) AS (VALUES
  ('csv', 'moves|B2||A1'), ('json', '[|{"moves": "B2"},||{"moves": "A1"}]'), ('sgf', '|(;B[hh])||(;B[aa])'),
  ('psq', '|Piskvorky 9x9|5,5,0|Piskvorky 9x9|1,1,0')),
line_ends(line_end) AS (VALUES (char(10)), (char(13)), (char(13, 10)), (char(13, 13, 10)))
SELECT kind, group_concat(line) FROM files, line_ends, ttt_read(replace(text, '|', line_end)) GROUP BY kind;
--> csv|2,4,2,4,2,4,2,4
--> json|2,4,2,4,2,4,2,4
--> psq|2,4,2,4,2,4,2,4
--> sgf|2,4,2,4,2,4,2,4

-- Under gravity, a log may give columns alone.
SELECT moves, x_refused FROM ttt_read('game,player,column
1,Ada,1
1,Bo,1
1,Ada,1
1,Bo,2
1,Ada,1
1,Ada,3', 'columns1', '4x3k3+gravity');
--> 4x3k3+gravity:A3 A2 A1 B3 C3|1
SELECT moves FROM ttt_read('x,o,moves
Ada,Bo,4455663', NULL, 'connect4');
--> error: ttt_read: the log numbers its cells, so give its numbering: its games fit the numbering 'columns1' or 'columns0'
