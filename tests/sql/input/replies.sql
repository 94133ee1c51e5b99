-- Each of these replies is column D. Only a failure prints a row.
CREATE TABLE reply (text, numbering);
INSERT INTO reply (text) VALUES ('D.'), ('**D**'), ('`4`'), ('_d_!'), ('"D"'), ('(4)'), ('$4$'), ('“D”.'), ('**Column 4.**'),
  ('Answer: D'), ('answer:4'), ('**Answer:** D'), ('**Final answer**: **4**.'), ('Move: column 4'), ('ANSWER:' || char(10) || 'D'),
  ('A is bad, and so is 3.' || char(10) || 'Final answer: D' || char(10) || 'Good luck!'), ('Answer: C. No, wait. Answer: D'),
  ('Answer: D, which blocks C.'), ('Move: 4 because it wins'), ('Answer: D (the centre)'), ('So \boxed{4}.'), ('$\boxed{\text{D}}$'),
  ('Answer: \boxed{D}'), ('<think>not [3]</think><move>4</move>'), ('<answer>' || char(10) || 'D' || char(10) || '</answer>'),
  ('Of [1, 2, 4] I play [4]. [See above]'), ('{"move": 4}'), ('```json' || char(10) || '{"why": "A, B or C lose", "answer": "D"}' || char(10) || '```'),
  ('Here: {"column": 4, "sure": true}'), ('{"best_move":"D"}'), ('Hm.\nAnswer: D\nBye');
INSERT INTO reply VALUES ('Answer: 3', 'columns0'), ('I play [3]', 'from0'), ('Move: 5, 3', 'rowcol0'), ('Move: (6, 4).', 'rowcol1'),
  ('So {"row": 5, "col": 3}', 'rowcol0');
SELECT text FROM reply WHERE ttt_judge(ttt_board('connect4'), 'X', text, numbering) IS NOT 'good';
SELECT count(DISTINCT ttt_place(ttt_board('connect4'), text, 'X', numbering)) FROM reply;
--> 1

-- No move is picked out of unmarked prose, or from before a last answer that is none.
SELECT column1 FROM (VALUES ('I would not play 4.'), ('D is best'), ('Answer: A good move is D'), ('Answer: 4 or 5'), ('Remove: 4'),
  ('Answer: D. Final answer: I give up'), ('Choose from [3, 4]'), ('...'), ('Answer:'), ('The column: 4 is full'), ('Move: 4, 5'))
WHERE ttt_judge(ttt_board('connect4'), 'X', column1) IS NOT 'unreadable';
SELECT ttt_judge(ttt_board('connect4'), 'X', 'Answer: 0'), ttt_judge('X........', 'O', '**A1**');
--> illegal|illegal

-- A log's field and a bot are read in the same way. A bot may be asked again.
SELECT moves FROM ttt_read('game,turn,move
1,1,**B2**
1,2,I block. Answer: A1
1,3,C3.');
--> B2 A1 C3
SELECT moves, resigned, json_array_length(refusals), json_extract(refusals, '$[2]')
FROM ttt_match('SELECT ''Answer: B2''', 'SELECT ''[A1]''', 1, '3x3k3:', 0, NULL, 2);
--> B2 A1|X|3|{"ply":3,"side":"X","cause":"taken","text":"Answer: B2"}

-- A cell's name is one under any numbering of the columns.
SELECT ttt_judge(ttt_board_at('connect4:D'), 'O', column1, 'columns0') FROM (VALUES ('D5'), ('D'), ('3'), ('D4'));
--> lost
--> lost
--> lost
--> illegal
