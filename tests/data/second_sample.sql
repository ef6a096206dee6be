BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE dailies (
	day DATE NOT NULL, 
	dealt TEXT NOT NULL, 
	par INTEGER, 
	CONSTRAINT pk_dailies PRIMARY KEY (day)
);
CREATE TABLE guilds (
	guild_id BIGINT NOT NULL, 
	clock INTEGER NOT NULL, 
	target INTEGER NOT NULL, 
	CONSTRAINT pk_guilds PRIMARY KEY (guild_id)
);
CREATE TABLE players (
	user_id BIGINT NOT NULL, 
	style TEXT NOT NULL, 
	auto_pass BOOLEAN NOT NULL, 
	pings BOOLEAN NOT NULL, 
	hidden BOOLEAN NOT NULL, 
	CONSTRAINT pk_players PRIMARY KEY (user_id)
);
INSERT INTO "players" VALUES(2305843009213693952,'cards',0,1,0);
INSERT INTO "players" VALUES(2305843009213693954,'cards',0,1,0);
INSERT INTO "players" VALUES(2305843009213693955,'cards',0,1,0);
INSERT INTO "players" VALUES(2305843009213693956,'cards',1,1,0);
CREATE TABLE seahaven_games (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	revision INTEGER NOT NULL, 
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	variant TEXT NOT NULL, 
	deal INTEGER, 
	day DATE, 
	difficulty TEXT NOT NULL, 
	status TEXT NOT NULL, 
	dealt TEXT NOT NULL, 
	position TEXT NOT NULL, 
	moves INTEGER NOT NULL, 
	moves_made INTEGER NOT NULL, 
	assisted BOOLEAN NOT NULL, 
	first_game BOOLEAN NOT NULL, 
	last_move TEXT NOT NULL, 
	cell_move TEXT NOT NULL, 
	"plan" TEXT NOT NULL, 
	par INTEGER, 
	last_press TEXT NOT NULL, 
	pressed_at DOUBLE NOT NULL, 
	started_at DOUBLE NOT NULL, 
	finished_at DOUBLE, 
	CONSTRAINT uq_seahaven_games_user_id_day UNIQUE (user_id, day)
);
CREATE TABLE seahaven_moves (
	game_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	move TEXT NOT NULL, 
	"before" TEXT NOT NULL, 
	CONSTRAINT pk_seahaven_moves PRIMARY KEY (game_id, number), 
	CONSTRAINT fk_seahaven_moves_game_id FOREIGN KEY(game_id) REFERENCES seahaven_games (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
CREATE TABLE seahaven_results (
	guild_id BIGINT NOT NULL, 
	variant TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	deal INTEGER NOT NULL, 
	best INTEGER NOT NULL, 
	CONSTRAINT pk_seahaven_results PRIMARY KEY (guild_id, variant, user_id, deal)
);
CREATE TABLE seen_solutions (
	user_id BIGINT NOT NULL, 
	variant TEXT NOT NULL, 
	deal INTEGER NOT NULL, 
	CONSTRAINT pk_seen_solutions PRIMARY KEY (user_id, variant, deal)
);
CREATE TABLE sevens_members (
	user_id BIGINT NOT NULL, 
	table_id BIGINT NOT NULL, 
	CONSTRAINT pk_sevens_members PRIMARY KEY (user_id, table_id), 
	CONSTRAINT fk_sevens_members_table_id FOREIGN KEY(table_id) REFERENCES sevens_tables (id) ON DELETE CASCADE
);
INSERT INTO "sevens_members" VALUES(2305843009213693952,1);
INSERT INTO "sevens_members" VALUES(2305843009213693953,1);
INSERT INTO "sevens_members" VALUES(2305843009213693952,2);
INSERT INTO "sevens_members" VALUES(2305843009213693953,2);
INSERT INTO "sevens_members" VALUES(2305843009213693954,2);
INSERT INTO "sevens_members" VALUES(2305843009213693952,3);
INSERT INTO "sevens_members" VALUES(2305843009213693953,3);
INSERT INTO "sevens_members" VALUES(2305843009213693952,4);
INSERT INTO "sevens_members" VALUES(2305843009213693953,4);
INSERT INTO "sevens_members" VALUES(2305843009213693952,5);
INSERT INTO "sevens_members" VALUES(2305843009213693953,5);
INSERT INTO "sevens_members" VALUES(2305843009213693954,6);
INSERT INTO "sevens_members" VALUES(2305843009213693955,7);
INSERT INTO "sevens_members" VALUES(2305843009213693956,7);
CREATE TABLE sevens_penalties (
	table_id BIGINT NOT NULL, 
	round INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	points INTEGER NOT NULL, 
	CONSTRAINT pk_sevens_penalties PRIMARY KEY (table_id, round, seat), 
	CONSTRAINT fk_sevens_penalties_table_id FOREIGN KEY(table_id) REFERENCES sevens_tables (id) ON DELETE CASCADE
);
INSERT INTO "sevens_penalties" VALUES(5,1,0,30);
INSERT INTO "sevens_penalties" VALUES(5,1,1,30);
INSERT INTO "sevens_penalties" VALUES(5,1,2,0);
INSERT INTO "sevens_penalties" VALUES(5,1,3,12);
INSERT INTO "sevens_penalties" VALUES(6,1,0,16);
INSERT INTO "sevens_penalties" VALUES(6,1,1,0);
INSERT INTO "sevens_penalties" VALUES(6,1,2,3);
INSERT INTO "sevens_penalties" VALUES(6,1,3,9);
INSERT INTO "sevens_penalties" VALUES(6,2,0,20);
INSERT INTO "sevens_penalties" VALUES(6,2,1,20);
INSERT INTO "sevens_penalties" VALUES(6,2,2,50);
INSERT INTO "sevens_penalties" VALUES(6,2,3,0);
INSERT INTO "sevens_penalties" VALUES(6,3,0,1);
INSERT INTO "sevens_penalties" VALUES(6,3,1,8);
INSERT INTO "sevens_penalties" VALUES(6,3,2,0);
INSERT INTO "sevens_penalties" VALUES(6,3,3,9);
INSERT INTO "sevens_penalties" VALUES(6,4,0,10);
INSERT INTO "sevens_penalties" VALUES(6,4,1,10);
INSERT INTO "sevens_penalties" VALUES(6,4,2,10);
INSERT INTO "sevens_penalties" VALUES(6,4,3,0);
INSERT INTO "sevens_penalties" VALUES(6,5,0,3);
INSERT INTO "sevens_penalties" VALUES(6,5,1,7);
INSERT INTO "sevens_penalties" VALUES(6,5,2,0);
INSERT INTO "sevens_penalties" VALUES(6,5,3,5);
INSERT INTO "sevens_penalties" VALUES(6,6,0,2);
INSERT INTO "sevens_penalties" VALUES(6,6,1,0);
INSERT INTO "sevens_penalties" VALUES(6,6,2,11);
INSERT INTO "sevens_penalties" VALUES(6,6,3,3);
INSERT INTO "sevens_penalties" VALUES(6,7,0,40);
INSERT INTO "sevens_penalties" VALUES(6,7,1,10);
INSERT INTO "sevens_penalties" VALUES(6,7,2,0);
INSERT INTO "sevens_penalties" VALUES(6,7,3,9);
INSERT INTO "sevens_penalties" VALUES(6,8,0,13);
INSERT INTO "sevens_penalties" VALUES(6,8,1,23);
INSERT INTO "sevens_penalties" VALUES(6,8,2,0);
INSERT INTO "sevens_penalties" VALUES(6,8,3,10);
CREATE TABLE sevens_results (
	table_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	place INTEGER NOT NULL, 
	total INTEGER NOT NULL, 
	rating INTEGER NOT NULL, 
	finished_at DOUBLE NOT NULL, 
	CONSTRAINT pk_sevens_results PRIMARY KEY (table_id, user_id), 
	CONSTRAINT fk_sevens_results_table_id FOREIGN KEY(table_id) REFERENCES sevens_tables (id) ON DELETE CASCADE
);
INSERT INTO "sevens_results" VALUES(6,2305843009213693954,1152921504606846976,4,105,927,1800000000.0);
INSERT INTO "sevens_results" VALUES(7,2305843009213693955,1152921504606846976,1,0,921,1800000000.0);
INSERT INTO "sevens_results" VALUES(7,2305843009213693956,1152921504606846976,1,0,1000,1800000000.0);
CREATE TABLE sevens_rounds (
	table_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	record TEXT NOT NULL, 
	CONSTRAINT pk_sevens_rounds PRIMARY KEY (table_id, number), 
	CONSTRAINT fk_sevens_rounds_table_id FOREIGN KEY(table_id) REFERENCES sevens_tables (id) ON DELETE CASCADE
);
INSERT INTO "sevens_rounds" VALUES(5,1,'{"dealt":[["6C","TC","JC","KC","6H","9H","TH","QH","4D","6D","7D","3S","JS"],["2C","9C","QC","7H","KH","2D","5D","9D","JD","KD","AS","TS","KS"],["3C","7C","8C","AH","2H","4H","5H","AD","3D","8D","TD","4S","6S"],["AC","4C","5C","3H","8H","JH","QD","2S","5S","7S","8S","9S","QS"]],"history":[[0,"7D"],[1,"7H"],[2,"7C"],[3,"7S"],[0,"6C"],[1,null],[2,"8D"],[3,"5C"],[0,"6H"],[1,"9D"],[2,"5H"],[3,"8S"],[0,"6D"],[1,"5D"],[2,"4H"],[3,"4C"],[0,"4D"],[1,null],[2,"3D"],[3,"9S"],[0,null],[1,"2D"],[2,"6S"],[3,"5S"],[0,null],[1,"TS"],[2,"AD"],[3,"8H"],[0,"9H"],[1,null],[2,"3C"],[3,"3H"],[0,"TH"],[1,"2C"],[2,"2H"],[3,"AC"],[0,"JS"],[1,null],[2,"AH"],[3,"QS"],[0,null],[1,"KS"],[2,"TD"],[3,"JH"],[0,"QH"],[1,"KH"],[2,"4S"],[3,null],[0,"3S"],[1,"JD"],[2,"8C"]],"by_ai":[2,3,6,7,10,11,14,15,18,19,22,23,26,27,30,31,34,35,38,39,42,43,46,47,50]}');
INSERT INTO "sevens_rounds" VALUES(6,1,'{"dealt":[["AC","5C","7C","QC","AH","3H","5H","7H","3D","6D","KD","8S","TS"],["6C","8C","TC","TH","QH","4D","8D","9D","TD","AS","4S","5S","7S"],["9C","JC","KC","6H","8H","9H","JH","KH","AD","2D","JD","6S","JS"],["2C","3C","4C","2H","4H","5D","7D","QD","2S","3S","9S","QS","KS"]],"history":[[3,"7D"],[0,"7C"],[1,"7S"],[2,"6S"],[3,null],[0,"7H"],[1,"5S"],[2,"8H"],[3,null],[0,"6D"],[1,"4S"],[2,"9H"],[3,"3S"],[0,"8S"],[1,"TH"],[2,"JH"],[3,"9S"],[0,"TS"],[1,"8D"],[2,"6H"],[3,"2S"],[0,"5H"],[1,"8C"],[2,"9C"],[3,"4H"],[0,"3H"],[1,"9D"],[2,"JS"],[3,"QS"],[0,null],[1,"AS"],[2,null],[3,"KS"],[0,null],[1,"TC"],[2,"JC"],[3,"5D"],[0,"QC"],[1,"TD"],[2,"KC"],[3,"2H"],[0,"AH"],[1,"QH"],[2,"KH"],[3,null],[0,null],[1,"4D"],[2,"JD"],[3,"QD"],[0,"3D"],[1,"6C"]],"by_ai":[0,2,3,4,6,7,8,10,11,12,14,15,16,18,19,20,22,23,24,26,27,28,30,31,32,34,35,36,38,39,40,42,43,44,46,47,48,50]}');
INSERT INTO "sevens_rounds" VALUES(6,2,'{"dealt":[["5C","2H","5H","7H","8H","9H","QH","7D","QD","AS","4S","9S","KS"],["AC","3C","4C","7C","4H","6H","AD","5D","JD","5S","6S","8S","QS"],["9C","JC","QC","KC","AH","3H","4D","6D","9D","TD","KD","3S","JS"],["2C","6C","8C","TC","TH","JH","KH","2D","3D","8D","2S","7S","TS"]],"history":[[0,"7D"],[1,"7C"],[2,"6D"],[3,"7S"],[0,"7H"],[1,"5D"],[2,"4D"],[3,"6C"],[0,"5C"],[1,"4C"],[2,null],[3,"8C"],[0,"8H"],[1,"8S"],[2,"9C"],[3,"3D"],[0,"9H"],[1,"3C"],[2,null],[3,"TH"],[0,"9S"],[1,"6H"],[2,null],[3,"JH"],[0,"5H"],[1,"6S"],[2,null],[3,"2C"],[0,"QH"],[1,"AC"],[2,null],[3,"KH"],[0,null],[1,"5S"],[2,null],[3,"2D"],[0,"4S"],[1,"AD"],[2,"3S"],[3,"2S"],[0,"AS"],[1,"4H"],[2,"3H"],[3,"TC"],[0,"2H"],[1,null],[2,"JC"],[3,"TS"],[0,null],[1,null],[2,"QC"],[3,"8D"]],"by_ai":[1,2,3,5,6,7,9,10,11,13,14,15,17,18,19,21,22,23,25,26,27,29,30,31,33,34,35,37,38,39,41,42,43,45,46,47,49,50,51]}');
INSERT INTO "sevens_rounds" VALUES(6,3,'{"dealt":[["4C","8C","TC","QC","3D","5D","6D","TD","AS","8S","9S","TS","KS"],["5C","6C","AH","3H","4H","TH","QH","2D","8D","KD","3S","5S","JS"],["AC","2C","7C","JC","KC","6H","JH","KH","4D","7D","4S","6S","7S"],["3C","9C","2H","5H","7H","8H","9H","AD","9D","JD","QD","2S","QS"]],"history":[[2,"7D"],[3,"7H"],[0,"6D"],[1,"8D"],[2,"7C"],[3,"9D"],[0,"8C"],[1,"6C"],[2,"7S"],[3,"9C"],[0,"TC"],[1,"5C"],[2,"JC"],[3,"8H"],[0,"4C"],[1,null],[2,"6S"],[3,"9H"],[0,"QC"],[1,"TH"],[2,"JH"],[3,"3C"],[0,"5D"],[1,"5S"],[2,"2C"],[3,null],[0,"TD"],[1,"QH"],[2,"KC"],[3,"JD"],[0,"8S"],[1,null],[2,"KH"],[3,"QD"],[0,"9S"],[1,"KD"],[2,"AC"],[3,null],[0,"TS"],[1,"JS"],[2,"4D"],[3,"QS"],[0,"3D"],[1,"2D"],[2,"4S"],[3,"AD"],[0,"KS"],[1,"3S"],[2,"6H"]],"by_ai":[0,1,3,4,5,7,8,9,11,12,13,15,16,17,19,20,21,23,24,25,27,28,29,31,32,33,35,36,37,39,40,41,43,44,45,47,48]}');
INSERT INTO "sevens_rounds" VALUES(6,4,'{"dealt":[["7C","9C","6H","8H","TH","JH","5D","8D","9D","KD","4S","9S","KS"],["AC","TC","QC","3H","4H","QH","3D","4D","6D","7D","AS","6S","QS"],["2C","5C","JC","2H","7H","9H","AD","JD","QD","2S","5S","7S","JS"],["3C","4C","6C","8C","KC","AH","5H","KH","2D","TD","3S","8S","TS"]],"history":[[1,"7D"],[2,"7S"],[3,"8S"],[0,"7C"],[1,"6D"],[2,"7H"],[3,"6C"],[0,"6H"],[1,"6S"],[2,"5C"],[3,"8C"],[0,"9C"],[1,"TC"],[2,"5S"],[3,"5H"],[0,"8H"],[1,"4H"],[2,"JC"],[3,"4C"],[0,"5D"],[1,"4D"],[2,"9H"],[3,"3C"],[0,"TH"],[1,"QC"],[2,"2C"],[3,"KC"],[0,"JH"],[1,"AC"],[2,null],[3,null],[0,"8D"],[1,"QH"],[2,null],[3,"KH"],[0,"9D"],[1,"3D"],[2,null],[3,"2D"],[0,"4S"],[1,"3H"],[2,"AD"],[3,"3S"],[0,"9S"],[1,null],[2,"2S"],[3,"TD"],[0,null],[1,"AS"],[2,"JD"],[3,"TS"],[0,null],[1,null],[2,"QD"],[3,null],[0,"KD"],[1,null],[2,"2H"],[3,"AH"]],"by_ai":[0,1,2,4,5,6,8,9,10,12,13,14,16,17,18,20,21,22,24,25,26,28,29,30,32,33,34,36,37,38,40,41,42,44,45,46,48,49,50,52,53,54,56,57,58]}');
INSERT INTO "sevens_rounds" VALUES(6,5,'{"dealt":[["3C","6C","7C","8C","9C","QC","3H","7H","9H","2D","5D","9D","JD"],["2C","KC","AH","2H","4H","3D","6D","QD","AS","6S","8S","QS","KS"],["4C","5C","TC","JH","QH","KH","AD","7D","8D","KD","3S","TS","JS"],["AC","JC","5H","6H","8H","TH","4D","TD","2S","4S","5S","7S","9S"]],"history":[[2,"7D"],[3,"7S"],[0,"7C"],[1,"8S"],[2,"8D"],[3,"9S"],[0,"6C"],[1,"6S"],[2,"TS"],[3,"5S"],[0,"8C"],[1,"6D"],[2,"5C"],[3,"4S"],[0,"9C"],[1,null],[2,"JS"],[3,null],[0,"7H"],[1,"QS"],[2,"TC"],[3,"8H"],[0,"9H"],[1,"KS"],[2,"3S"],[3,"JC"],[0,"QC"],[1,"KC"],[2,"4C"],[3,"TH"],[0,"3C"],[1,"2C"],[2,"JH"],[3,"AC"],[0,"5D"],[1,null],[2,"QH"],[3,"4D"],[0,"9D"],[1,"3D"],[2,"KH"],[3,"6H"],[0,"2D"],[1,null],[2,"AD"],[3,"2S"],[0,null],[1,"AS"],[2,null],[3,"TD"],[0,"JD"],[1,"QD"],[2,"KD"]],"by_ai":[0,1,3,4,5,7,8,9,11,12,13,15,16,17,19,20,21,23,24,25,27,28,29,31,32,33,35,36,37,39,40,41,43,44,45,47,48,49,51,52]}');
INSERT INTO "sevens_rounds" VALUES(6,6,'{"dealt":[["AC","4C","5C","6C","8C","JC","3H","7H","JD","2S","7S","9S","TS"],["2C","3C","TC","2H","8H","KH","AD","3D","8D","4S","6S","JS","QS"],["9C","KC","4H","5H","TH","JH","QH","5D","9D","KD","AS","8S","KS"],["7C","QC","AH","6H","9H","2D","4D","6D","7D","TD","QD","3S","5S"]],"history":[[3,"7D"],[0,"7H"],[1,"8H"],[2,null],[3,"6D"],[0,"7S"],[1,"6S"],[2,"8S"],[3,"6H"],[0,"9S"],[1,"8D"],[2,"9D"],[3,"7C"],[0,"6C"],[1,null],[2,"5H"],[3,"TD"],[0,"5C"],[1,null],[2,"4H"],[3,"5S"],[0,"4C"],[1,"3C"],[2,"5D"],[3,"4D"],[0,"8C"],[1,"3D"],[2,"9C"],[3,"2D"],[0,"3H"],[1,"AD"],[2,null],[3,"9H"],[0,"JD"],[1,"2C"],[2,"TH"],[3,"QD"],[0,"AC"],[1,"2H"],[2,"JH"],[3,"AH"],[0,"TS"],[1,"JS"],[2,"KD"],[3,null],[0,null],[1,"QS"],[2,"KS"],[3,null],[0,null],[1,"TC"],[2,"QH"],[3,null],[0,"JC"],[1,"KH"],[2,null],[3,"QC"],[0,null],[1,"4S"]],"by_ai":[0,2,3,4,6,7,8,10,11,12,14,15,16,18,19,20,22,23,24,26,27,28,30,31,32,34,35,36,38,39,40,42,43,44,46,47,48,50,51,52,54,55,56,58]}');
INSERT INTO "sevens_rounds" VALUES(6,7,'{"dealt":[["3C","9C","3H","JH","AD","5D","6D","7D","KD","8S","TS","QS","KS"],["2C","6C","7C","TC","QC","6H","2D","8D","TD","QD","4S","5S","JS"],["AC","4C","5C","AH","4H","5H","7H","8H","9H","TH","QH","JD","3S"],["8C","JC","KC","2H","KH","3D","4D","9D","AS","2S","6S","7S","9S"]],"history":[[0,"7D"],[1,"7C"],[2,"7H"],[3,"7S"],[0,"6D"],[1,"8D"],[2,"8H"],[3,"6S"],[0,"5D"],[1,"6C"],[2,"5C"],[3,"8C"],[0,"9C"],[1,"TC"],[2,"9H"],[3,"JC"],[0,"8S"],[1,"5S"],[2,"4C"],[3,"4D"],[0,"3C"],[1,"QC"],[2,"TH"],[3,"KC"],[0,"JH"],[1,"4S"],[2,"QH"],[3,"KH"],[0,null],[1,"2C"],[2,"AC"],[3,"3D"],[0,null],[1,"2D"],[2,"3S"],[3,"2S"],[0,"AD"],[1,"6H"],[2,"5H"],[3,"AS"],[0,null],[1,null],[2,"4H"],[3,"9D"],[0,"3H"],[1,"TD"],[2,"JD"],[3,"2H"],[0,null],[1,"QD"],[2,"AH"]],"by_ai":[1,2,3,5,6,7,9,10,11,13,14,15,17,18,19,21,22,23,25,26,27,29,30,31,33,34,35,37,38,39,41,42,43,45,46,47,49,50]}');
INSERT INTO "sevens_rounds" VALUES(6,8,'{"dealt":[["AC","8C","TC","2H","3H","4H","9H","KH","6D","7D","8D","2S","8S"],["2C","3C","4C","JC","AH","5H","8H","QH","AD","3D","5D","KD","TS"],["7C","9C","QC","7H","TH","2D","JD","3S","4S","9S","JS","QS","KS"],["5C","6C","KC","6H","JH","4D","9D","TD","QD","AS","5S","6S","7S"]],"history":[[0,"7D"],[1,null],[2,"7C"],[3,"7S"],[0,"8C"],[1,null],[2,"9C"],[3,"6S"],[0,"TC"],[1,"JC"],[2,"7H"],[3,"5S"],[0,"6D"],[1,"5D"],[2,"4S"],[3,"4D"],[0,"8D"],[1,"8H"],[2,"3S"],[3,"9D"],[0,"9H"],[1,"3D"],[2,"2D"],[3,"TD"],[0,"2S"],[1,"AD"],[2,"QC"],[3,"KC"],[0,"8S"],[1,null],[2,"9S"],[3,"AS"],[0,null],[1,"TS"],[2,"JS"],[3,"6C"],[0,null],[1,null],[2,"QS"],[3,"6H"],[0,null],[1,"5H"],[2,"KS"],[3,"5C"],[0,"4H"],[1,"4C"],[2,"JD"],[3,"QD"],[0,"3H"],[1,"3C"],[2,"TH"]],"by_ai":[1,2,3,5,6,7,9,10,11,13,14,15,17,18,19,21,22,23,25,26,27,29,30,31,33,34,35,37,38,39,41,42,43,45,46,47,49,50]}');
CREATE TABLE sevens_tables (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	revision INTEGER NOT NULL, 
	guild_id BIGINT NOT NULL, 
	is_open BOOLEAN NOT NULL, 
	state TEXT NOT NULL, 
	deadline DOUBLE, 
	wake_at DOUBLE, 
	grace DOUBLE NOT NULL
);
INSERT INTO "sevens_tables" VALUES(1,2,1152921504606846976,1,'{"step":1,"guild_id":1152921504606846976,"channel_id":1152921504606846977,"message_id":1,"locale":"en","opened_at":1800000000.0,"host":2305843009213693952,"level":"medium","target":100,"turn_seconds":90,"seed":"second-sample-0","phase":"lobby","seats":[{"user_id":2305843009213693952,"name":"Player 0 ♠","level":null,"missed":0,"away":false,"assisted":false,"walked_out":false,"ended_it":false,"first_match":true,"own_cards":0,"stand_in_cards":0,"last_press":"join","pressed_at":1800000000.0,"rating":null,"strength":null},{"user_id":2305843009213693953,"name":"Player 1 ♠","level":null,"missed":0,"away":false,"assisted":false,"walked_out":false,"ended_it":false,"first_match":true,"own_cards":0,"stand_in_cards":0,"last_press":"join","pressed_at":1800000000.0,"rating":null,"strength":null}],"current":{"dealt":[],"history":[],"by_ai":[]},"penalties":[],"news_from":0,"event":"","undo":null,"undo_asked_for":null,"clock":{"waiting":["lobby",1],"held":null,"reminded_at_step":null},"ping":null,"rematch_id":null}',1800000600.0,1800000600.0,600.0);
INSERT INTO "sevens_tables" VALUES(2,15,1152921504606846976,1,'{"step":12,"guild_id":1152921504606846976,"channel_id":1152921504606846977,"message_id":2,"locale":"en","opened_at":1800000000.0,"host":2305843009213693952,"level":"medium","target":100,"turn_seconds":90,"seed":"second-sample-1","phase":"playing","seats":[{"user_id":2305843009213693952,"name":"Player 0 ♠","level":null,"missed":0,"away":false,"assisted":false,"walked_out":false,"ended_it":false,"first_match":true,"own_cards":0,"stand_in_cards":0,"last_press":"12:undo:","pressed_at":1800000000.0,"rating":null,"strength":null},{"user_id":2305843009213693953,"name":"Player 1 ♠","level":null,"missed":0,"away":false,"assisted":false,"walked_out":false,"ended_it":false,"first_match":true,"own_cards":0,"stand_in_cards":0,"last_press":"12:agree:","pressed_at":1800000000.0,"rating":null,"strength":null},{"user_id":2305843009213693954,"name":"Player 2 ♠","level":null,"missed":0,"away":false,"assisted":false,"walked_out":false,"ended_it":false,"first_match":true,"own_cards":0,"stand_in_cards":0,"last_press":"10:play:8","pressed_at":1800000000.0,"rating":null,"strength":null},{"user_id":null,"name":"","level":"medium","missed":0,"away":false,"assisted":false,"walked_out":false,"ended_it":false,"first_match":false,"own_cards":0,"stand_in_cards":0,"last_press":"","pressed_at":0.0,"rating":null,"strength":null}],"current":{"dealt":[["AC","6C","JC","AH","8H","JH","3D","4D","JD","QD","AS","2S","9S"],["3C","4C","5C","7C","9C","2H","6H","9H","QH","AD","7D","6S","TS"],["2C","8C","TC","KC","TH","KH","8D","TD","4S","5S","8S","JS","QS"],["QC","3H","4H","5H","7H","2D","5D","6D","9D","KD","3S","7S","KS"]],"history":[[1,"7D"],[2,"8D"],[3,"7S"],[0,null],[1,"7C"],[2,"8C"],[3,"7H"],[0,"6C"],[1,"5C"],[2,"8S"],[3,"9D"],[0,"8H"]],"by_ai":[2,6,10]},"penalties":[],"news_from":11,"event":"","undo":{"seat":0,"turn":11,"step":12,"agreed":[1]},"undo_asked_for":11,"clock":{"waiting":["undo",12],"held":[12,90.0],"reminded_at_step":null},"ping":null,"rematch_id":null}',1800000060.0,1800000060.0,60.0);
INSERT INTO "sevens_tables" VALUES(3,6,1152921504606846976,1,'{"step":5,"guild_id":1152921504606846976,"channel_id":1152921504606846977,"message_id":3,"locale":"en","opened_at":1800000000.0,"host":2305843009213693953,"level":"medium","target":100,"turn_seconds":90,"seed":"second-sample-2","phase":"playing","seats":[{"user_id":2305843009213693952,"name":"Player 0 ♠","level":null,"missed":2,"away":true,"assisted":false,"walked_out":false,"ended_it":false,"first_match":true,"own_cards":0,"stand_in_cards":0,"last_press":"join","pressed_at":1800000000.0,"rating":null,"strength":null},{"user_id":2305843009213693953,"name":"Player 1 ♠","level":null,"missed":0,"away":false,"assisted":false,"walked_out":false,"ended_it":false,"first_match":true,"own_cards":0,"stand_in_cards":0,"last_press":"3:play:1","pressed_at":1800000000.0,"rating":null,"strength":null},{"user_id":null,"name":"","level":"medium","missed":0,"away":false,"assisted":false,"walked_out":false,"ended_it":false,"first_match":false,"own_cards":0,"stand_in_cards":0,"last_press":"","pressed_at":0.0,"rating":null,"strength":null},{"user_id":null,"name":"","level":"medium","missed":0,"away":false,"assisted":false,"walked_out":false,"ended_it":false,"first_match":false,"own_cards":0,"stand_in_cards":0,"last_press":"","pressed_at":0.0,"rating":null,"strength":null}],"current":{"dealt":[["2C","9C","TC","AH","3H","KH","AD","4D","2S","5S","6S","9S","TS"],["AC","7C","8C","5H","6H","7H","TH","6D","9D","TD","3S","4S","QS"],["4C","5C","JC","QC","8H","9H","3D","5D","8D","JD","KD","AS","8S"],["3C","6C","KC","2H","4H","JH","QH","2D","7D","QD","7S","JS","KS"]],"history":[[3,"7D"],[0,null],[1,"7C"],[2,"8D"],[3,"7S"],[0,"6S"]],"by_ai":[0,1,3,4,5]},"penalties":[],"news_from":5,"event":"timed-out","undo":null,"undo_asked_for":null,"clock":{"waiting":["turn",5],"held":null,"reminded_at_step":null},"ping":null,"rematch_id":null}',1800000270.0,1800000225.0,90.0);
INSERT INTO "sevens_tables" VALUES(4,10,1152921504606846976,1,'{"step":8,"guild_id":1152921504606846976,"channel_id":1152921504606846977,"message_id":4,"locale":"en","opened_at":1800000000.0,"host":2305843009213693952,"level":"hard","target":100,"turn_seconds":90,"seed":"second-sample-3","phase":"playing","seats":[{"user_id":2305843009213693952,"name":"Player 0 ♠","level":null,"missed":0,"away":false,"assisted":false,"walked_out":false,"ended_it":false,"first_match":true,"own_cards":0,"stand_in_cards":0,"last_press":"6:play:0","pressed_at":1800000000.0,"rating":null,"strength":null},{"user_id":2305843009213693953,"name":"Player 1 ♠","level":"medium","missed":0,"away":false,"assisted":false,"walked_out":true,"ended_it":false,"first_match":true,"own_cards":0,"stand_in_cards":0,"last_press":"7:play:0","pressed_at":1800000000.0,"rating":null,"strength":null},{"user_id":null,"name":"","level":"hard","missed":0,"away":false,"assisted":false,"walked_out":false,"ended_it":false,"first_match":false,"own_cards":0,"stand_in_cards":0,"last_press":"","pressed_at":0.0,"rating":null,"strength":null},{"user_id":null,"name":"","level":"hard","missed":0,"away":false,"assisted":false,"walked_out":false,"ended_it":false,"first_match":false,"own_cards":0,"stand_in_cards":0,"last_press":"","pressed_at":0.0,"rating":null,"strength":null}],"current":{"dealt":[["4C","5C","9C","8H","JH","3D","5D","QD","3S","6S","7S","9S","QS"],["3C","7C","8C","QC","3H","7H","TH","AD","4D","9D","KD","5S","8S"],["AC","6C","JC","KC","AH","2H","4H","5H","2D","8D","AS","2S","JS"],["2C","TC","6H","9H","QH","KH","6D","7D","TD","JD","4S","TS","KS"]],"history":[[3,"7D"],[0,"7S"],[1,"7C"],[2,"6C"],[3,"6D"],[0,"5C"],[1,"8C"],[2,"8D"],[3,null],[0,"4C"],[1,"3C"],[2,null],[3,"2C"]],"by_ai":[0,3,4,7,8,11,12]},"penalties":[],"news_from":10,"event":"","undo":null,"undo_asked_for":null,"clock":{"waiting":["anyone",8],"held":null,"reminded_at_step":null},"ping":null,"rematch_id":null}',1801209600.0,1801209600.0,3600.0);
INSERT INTO "sevens_tables" VALUES(5,29,1152921504606846976,1,'{"step":28,"guild_id":1152921504606846976,"channel_id":1152921504606846977,"message_id":5,"locale":"en","opened_at":1800000000.0,"host":2305843009213693952,"level":"medium","target":100,"turn_seconds":0,"seed":"second-sample-4","phase":"scored","seats":[{"user_id":2305843009213693952,"name":"Player 0 ♠","level":null,"missed":0,"away":false,"assisted":false,"walked_out":false,"ended_it":false,"first_match":true,"own_cards":10,"stand_in_cards":0,"last_press":"26:play:3","pressed_at":1800000000.0,"rating":null,"strength":null},{"user_id":2305843009213693953,"name":"Player 1 ♠","level":null,"missed":0,"away":false,"assisted":false,"walked_out":false,"ended_it":false,"first_match":true,"own_cards":9,"stand_in_cards":0,"last_press":"27:play:2","pressed_at":1800000000.0,"rating":null,"strength":null},{"user_id":null,"name":"","level":"medium","missed":0,"away":false,"assisted":false,"walked_out":false,"ended_it":false,"first_match":false,"own_cards":0,"stand_in_cards":13,"last_press":"","pressed_at":0.0,"rating":null,"strength":null},{"user_id":null,"name":"","level":"medium","missed":0,"away":false,"assisted":false,"walked_out":false,"ended_it":false,"first_match":false,"own_cards":0,"stand_in_cards":11,"last_press":"","pressed_at":0.0,"rating":null,"strength":null}],"current":{"dealt":[["6C","TC","JC","KC","6H","9H","TH","QH","4D","6D","7D","3S","JS"],["2C","9C","QC","7H","KH","2D","5D","9D","JD","KD","AS","TS","KS"],["3C","7C","8C","AH","2H","4H","5H","AD","3D","8D","TD","4S","6S"],["AC","4C","5C","3H","8H","JH","QD","2S","5S","7S","8S","9S","QS"]],"history":[[0,"7D"],[1,"7H"],[2,"7C"],[3,"7S"],[0,"6C"],[1,null],[2,"8D"],[3,"5C"],[0,"6H"],[1,"9D"],[2,"5H"],[3,"8S"],[0,"6D"],[1,"5D"],[2,"4H"],[3,"4C"],[0,"4D"],[1,null],[2,"3D"],[3,"9S"],[0,null],[1,"2D"],[2,"6S"],[3,"5S"],[0,null],[1,"TS"],[2,"AD"],[3,"8H"],[0,"9H"],[1,null],[2,"3C"],[3,"3H"],[0,"TH"],[1,"2C"],[2,"2H"],[3,"AC"],[0,"JS"],[1,null],[2,"AH"],[3,"QS"],[0,null],[1,"KS"],[2,"TD"],[3,"JH"],[0,"QH"],[1,"KH"],[2,"4S"],[3,null],[0,"3S"],[1,"JD"],[2,"8C"]],"by_ai":[2,3,6,7,10,11,14,15,18,19,22,23,26,27,30,31,34,35,38,39,42,43,46,47,50]},"penalties":[[30,30,0,12]],"news_from":49,"event":"","undo":null,"undo_asked_for":null,"clock":{"waiting":["anyone",28],"held":null,"reminded_at_step":null},"ping":null,"rematch_id":null}',1801209600.0,1801209600.0,3600.0);
INSERT INTO "sevens_tables" VALUES(6,115,1152921504606846976,0,'{"step":114,"guild_id":1152921504606846976,"channel_id":1152921504606846977,"message_id":6,"locale":"en","opened_at":1800000000.0,"host":2305843009213693954,"level":"medium","target":100,"turn_seconds":90,"seed":"second-sample-5","phase":"finished","seats":[{"user_id":2305843009213693954,"name":"Player 2 ♠","level":null,"missed":0,"away":false,"assisted":false,"walked_out":false,"ended_it":false,"first_match":true,"own_cards":88,"stand_in_cards":0,"last_press":"113:play:2","pressed_at":1800000000.0,"rating":[1000,927],"strength":null},{"user_id":null,"name":"","level":"medium","missed":0,"away":false,"assisted":false,"walked_out":false,"ended_it":false,"first_match":false,"own_cards":0,"stand_in_cards":90,"last_press":"","pressed_at":0.0,"rating":null,"strength":null},{"user_id":null,"name":"","level":"medium","missed":0,"away":false,"assisted":false,"walked_out":false,"ended_it":false,"first_match":false,"own_cards":0,"stand_in_cards":93,"last_press":"","pressed_at":0.0,"rating":null,"strength":null},{"user_id":null,"name":"","level":"medium","missed":0,"away":false,"assisted":false,"walked_out":false,"ended_it":false,"first_match":false,"own_cards":0,"stand_in_cards":94,"last_press":"","pressed_at":0.0,"rating":null,"strength":null}],"current":{"dealt":[["AC","8C","TC","2H","3H","4H","9H","KH","6D","7D","8D","2S","8S"],["2C","3C","4C","JC","AH","5H","8H","QH","AD","3D","5D","KD","TS"],["7C","9C","QC","7H","TH","2D","JD","3S","4S","9S","JS","QS","KS"],["5C","6C","KC","6H","JH","4D","9D","TD","QD","AS","5S","6S","7S"]],"history":[[0,"7D"],[1,null],[2,"7C"],[3,"7S"],[0,"8C"],[1,null],[2,"9C"],[3,"6S"],[0,"TC"],[1,"JC"],[2,"7H"],[3,"5S"],[0,"6D"],[1,"5D"],[2,"4S"],[3,"4D"],[0,"8D"],[1,"8H"],[2,"3S"],[3,"9D"],[0,"9H"],[1,"3D"],[2,"2D"],[3,"TD"],[0,"2S"],[1,"AD"],[2,"QC"],[3,"KC"],[0,"8S"],[1,null],[2,"9S"],[3,"AS"],[0,null],[1,"TS"],[2,"JS"],[3,"6C"],[0,null],[1,null],[2,"QS"],[3,"6H"],[0,null],[1,"5H"],[2,"KS"],[3,"5C"],[0,"4H"],[1,"4C"],[2,"JD"],[3,"QD"],[0,"3H"],[1,"3C"],[2,"TH"]],"by_ai":[1,2,3,5,6,7,9,10,11,13,14,15,17,18,19,21,22,23,25,26,27,29,30,31,33,34,35,37,38,39,41,42,43,45,46,47,49,50]},"penalties":[[16,0,3,9],[20,20,50,0],[1,8,0,9],[10,10,10,0],[3,7,0,5],[2,0,11,3],[40,10,0,9],[13,23,0,10]],"news_from":48,"event":"","undo":null,"undo_asked_for":null,"clock":{"waiting":null,"held":null,"reminded_at_step":null},"ping":null,"rematch_id":null}',NULL,NULL,3600.0);
INSERT INTO "sevens_tables" VALUES(7,4,1152921504606846976,0,'{"step":3,"guild_id":1152921504606846976,"channel_id":1152921504606846977,"message_id":7,"locale":"en","opened_at":1800000000.0,"host":2305843009213693955,"level":"medium","target":100,"turn_seconds":90,"seed":"second-sample-6","phase":"ended","seats":[{"user_id":2305843009213693955,"name":"Player 3 ♠","level":null,"missed":0,"away":false,"assisted":false,"walked_out":true,"ended_it":true,"first_match":true,"own_cards":0,"stand_in_cards":0,"last_press":"join","pressed_at":1800000000.0,"rating":[1000,921],"strength":null},{"user_id":2305843009213693956,"name":"Player 4 ♠","level":null,"missed":0,"away":false,"assisted":false,"walked_out":false,"ended_it":false,"first_match":true,"own_cards":0,"stand_in_cards":0,"last_press":"join","pressed_at":1800000000.0,"rating":[1000,1000],"strength":null},{"user_id":null,"name":"","level":"medium","missed":0,"away":false,"assisted":false,"walked_out":false,"ended_it":false,"first_match":false,"own_cards":0,"stand_in_cards":0,"last_press":"","pressed_at":0.0,"rating":null,"strength":null},{"user_id":null,"name":"","level":"medium","missed":0,"away":false,"assisted":false,"walked_out":false,"ended_it":false,"first_match":false,"own_cards":0,"stand_in_cards":0,"last_press":"","pressed_at":0.0,"rating":null,"strength":null}],"current":{"dealt":[["6C","7C","9C","3H","TH","QH","5D","9D","TD","JD","2S","3S","8S"],["3C","5C","JC","QC","4H","5H","6H","7H","8H","JH","2D","QD","KS"],["2C","4C","8C","KC","AH","2H","AD","4D","KD","4S","5S","TS","JS"],["AC","TC","9H","KH","3D","6D","7D","8D","AS","6S","7S","9S","QS"]],"history":[[3,"7D"]],"by_ai":[0]},"penalties":[],"news_from":1,"event":"","undo":null,"undo_asked_for":null,"clock":{"waiting":null,"held":null,"reminded_at_step":null},"ping":null,"rematch_id":null}',NULL,NULL,90.0);
INSERT INTO "sevens_tables" VALUES(8,1,1152921504606846976,0,'{"step":1,"guild_id":1152921504606846976,"channel_id":1152921504606846977,"message_id":null,"locale":"en","opened_at":1800000000.0,"host":2305843009213693956,"level":"medium","target":25,"turn_seconds":90,"seed":"second-sample-7","phase":"closed","seats":[],"current":{"dealt":[],"history":[],"by_ai":[]},"penalties":[],"news_from":0,"event":"","undo":null,"undo_asked_for":null,"clock":{"waiting":null,"held":null,"reminded_at_step":null},"ping":null,"rematch_id":null}',NULL,NULL,600.0);
CREATE TABLE standings (
	guild_id BIGINT NOT NULL, 
	board TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	hidden BOOLEAN NOT NULL, 
	order_key BIGINT, 
	record TEXT NOT NULL, 
	CONSTRAINT pk_standings PRIMARY KEY (guild_id, board, user_id)
);
INSERT INTO "standings" VALUES(1152921504606846976,'sevens:all',2305843009213693954,'Player 2 ♠',0,-92700000000,'{"rating":[22.963705951037586,2.8943296097993274],"matches":1,"wins":0,"rounds":8,"penalty":105}');
INSERT INTO "standings" VALUES(1152921504606846976,'sevens:2027-01',2305843009213693954,'Player 2 ♠',0,-92700000000,'{"rating":[22.963705951037586,2.8943296097993274],"matches":1,"wins":0,"rounds":8,"penalty":105}');
INSERT INTO "standings" VALUES(1152921504606846976,'sevens:all',2305843009213693955,'Player 3 ♠',0,-92100000000,'{"rating":[23.022579124234106,3.0],"matches":1,"wins":0,"rounds":0,"penalty":0}');
INSERT INTO "standings" VALUES(1152921504606846976,'sevens:2027-01',2305843009213693955,'Player 3 ♠',0,-92100000000,'{"rating":[23.022579124234106,3.0],"matches":1,"wins":0,"rounds":0,"penalty":0}');
INSERT INTO "standings" VALUES(1152921504606846976,'sevens:all',2305843009213693956,'Player 4 ♠',0,-100000000000,'{"rating":[25.0,3.0],"matches":1,"wins":0,"rounds":0,"penalty":0}');
INSERT INTO "standings" VALUES(1152921504606846976,'sevens:2027-01',2305843009213693956,'Player 4 ♠',0,-100000000000,'{"rating":[25.0,3.0],"matches":1,"wins":0,"rounds":0,"penalty":0}');
CREATE TABLE synced_commands (
	application_id BIGINT NOT NULL, 
	digest TEXT NOT NULL, 
	CONSTRAINT pk_synced_commands PRIMARY KEY (application_id)
);
CREATE INDEX ix_seahaven_games_user_id_status ON seahaven_games (user_id, status);
CREATE INDEX ix_seahaven_results_user_id ON seahaven_results (user_id);
CREATE INDEX ix_sevens_tables_guild_id_is_open ON sevens_tables (guild_id, is_open);
CREATE INDEX ix_sevens_tables_wake_at ON sevens_tables (wake_at);
CREATE INDEX ix_standings_guild_id_board_hidden_order_key_user_id ON standings (guild_id, board, hidden, order_key, user_id);
CREATE INDEX ix_standings_user_id_board ON standings (user_id, board);
CREATE INDEX ix_sevens_members_table_id ON sevens_members (table_id);
CREATE INDEX ix_sevens_results_guild_id_user_id_finished_at ON sevens_results (guild_id, user_id, finished_at);
CREATE INDEX ix_sevens_results_user_id ON sevens_results (user_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('sevens_tables',8);
COMMIT;
