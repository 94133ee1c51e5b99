-- For ttt --audit: the questions with the bot's replies, and what --csv shows of them.
CREATE TEMP TABLE question (id INTEGER PRIMARY KEY, board, turn, theme, depth INTEGER, answers, chance REAL, reply, result);
CREATE TEMP VIEW answer AS SELECT board, turn, theme, answers, reply, result, depth, chance FROM question;
