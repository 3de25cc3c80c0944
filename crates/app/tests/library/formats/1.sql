-- Rows to add to 1.sqlite: the kinds of JSON that it lacks, with values that are not the defaults.

REPLACE INTO settings VALUES
('preferences', '{"nickname":"Ann","language":"zh","theme":"dark","sound":false,"haptics":false,"animation":false,
  "warnings":true,"moveNumbers":true,"confirmTouch":false,
  "lastGame":{"settings":{"size":19,"rule":"caro","opening":"long_pro","setup":null},
    "clock":{"seconds":60,"increment":1},"color":null,"computer":{"level":8,"thinkMs":500},"locked":true}}'),
('missed_wins', '[{"settings":{"size":15,"rule":"standard","opening":"free",
  "setup":{"black":[{"row":7,"col":7},{"row":7,"col":8},{"row":7,"col":9}],"white":[{"row":0,"col":0}],"toMove":"black"}},
  "lastMove":{"row":0,"col":0},"win":{"means":"fours","moves":2}}]'),
('puzzle_marks', '{"standard 15 black h8i8j8 a15":"helped"}');

INSERT INTO rooms VALUES
('own', 'computer', FALSE, TRUE, 'two', 1, '{"key":"own","code":"K7QM","name":"Ann","locked":true,"turn":7,
  "game":{"settings":{"size":15,"rule":"freestyle","opening":"free","setup":null},"actions":"h8 i9","outcome":null},
  "game_number":1,"continues":"two",
  "members":{"all":[{"id":0,"name":"Ann","token":"a","computer":null},
    {"id":1,"name":"","token":"b","computer":{"level":3,"thinkMs":2000}}],"seats":[0,1],"admitted":2},
  "wins":[0,2],
  "clocks":{"control":{"seconds":600,"increment":5},"banked":[{"secs":580,"nanos":0},{"secs":590,"nanos":500000000}]},
  "offer":["second","draw"],"chat":[[0,{"id":1,"name":"Ann","text":"hello","yours":false}]]}'),
('away', 'guest', FALSE, TRUE, 'one', 9000000000000, '{"key":"away","code":"K7QM","token":"c",
  "addresses":["127.0.0.1:15515"],"hosts_game_id":"theirs-1","game_number":1,
  "view":{"turn":1,"size":15,"rule":"freestyle","moves":[{"row":7,"col":7}],"actions":"h8","you":"white","gameId":"one"}}');
