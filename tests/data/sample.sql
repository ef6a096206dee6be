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
INSERT INTO "seahaven_games" VALUES(1,23,1152921504606846976,2305843009213693952,'standard',1,NULL,'','won','JD 9S JS 4D 6D/2D 5S AS 7S 8S/9H AD AH 3S 8D/JC QC 3C TD QS/5D KH 4C 4S 6C/7H 3H 5C TH 3D/7C 2S TS 8H 8C/5H KS QH 2C TC/KD 9D 4H JH 6S/KC QD AC 7D 9C|- 2H 6H -|0 0 0 0','/////////|- - - -|13 13 13 13',23,23,0,1,'QC9','','',NULL,'22:move:QC9',1800000000.0,1800000000.0,1800000000.0);
INSERT INTO "seahaven_games" VALUES(2,4,1152921504606846976,2305843009213693952,'standard',2,NULL,'','playing','QD JS 8S AC 3H/QC 6H 4S 8H AD/KC QS 5D AH 7H/3C 6D QH 9S 3D/4C 2D 7S TC 5H/2C 9C 9D 2S 8D/KD TD KS 3S KH/5C JC 7C TS 7D/4D 8C 6S 9H AS/JD 6C 4H 2H 5S|- TH JH -|0 0 0 0','QD JS 8S/QC/KC QS 5D/3C 6D QH 9S 3D/4C 2D 7S TC/2C 9C 9D/KD TD KS/5C JC 7C TS 7D/4D 8C/JD 6C|KH - - 8D|1 1 11 6',4,4,0,0,'8Dc','','',NULL,'3:move:8Dc',1800000000.0,1800000000.0,NULL);
INSERT INTO "seahaven_games" VALUES(3,1,1152921504606846976,2305843009213693952,'standard',3,NULL,'','given-up','KC 9D 6H 3D 9S/2D JS KS KH 2C/QC QS 7C 6C 3H/7H 8S AD TD 4C/6S 9C 4H 2S AH/8H QD AS 3C 2H/TH TC JD 9H JC/4D QH 8D KD 5H/7D TS AC 7S 8C/JH 5D 6D 3S 4S|- 5S 5C -|0 0 0 0','KC 9D 6H 3D 9S/2D JS KS KH 2C/QC QS 7C 6C/7H 8S AD TD 4C/6S 9C 4H 2S/8H QD AS 3C/TH TC JD 9H JC/4D QH 8D KD 5H/7D TS AC 7S 8C/JH 5D 6D 3S 4S|- 5S 5C -|0 0 3 0',0,0,0,0,'','','',NULL,'0:give-up:',1800000000.0,1800000000.0,1800000000.0);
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
INSERT INTO "seahaven_moves" VALUES(1,1,'8Dc','JD 9S JS 4D 6D/2D 5S AS 7S 8S/9H AD AH 3S 8D/JC QC 3C TD QS/5D KH 4C 4S 6C/7H 3H 5C TH 3D/7C 2S TS 8H 8C/5H KS QH 2C TC/KD 9D 4H JH 6S/KC QD AC 7D 9C|- 2H 6H -|0 0 0 0');
INSERT INTO "seahaven_moves" VALUES(1,2,'9C7','JD 9S JS 4D 6D/2D 5S AS 7S 8S/9H AD AH 3S/JC QC 3C TD QS/5D KH 4C 4S 6C/7H 3H 5C TH 3D/7C 2S TS 8H 8C/5H KS QH 2C TC/KD 9D 4H JH 6S/KC QD AC 7D 9C|8D 2H 6H -|0 0 0 0');
INSERT INTO "seahaven_moves" VALUES(1,3,'6D9','JD 9S JS 4D 6D/2D 5S AS 7S 8S/9H AD AH 3S/JC QC 3C TD QS/5D KH 4C 4S 6C/7H 3H 5C TH 3D/7C 2S TS 8H 8C/5H KS QH 2C TC 9C/KD 9D 4H JH 6S/KC QD AC 7D|8D 2H 6H -|0 0 0 0');
INSERT INTO "seahaven_moves" VALUES(1,4,'3Sc','JD 9S JS 4D/2D 5S AS 7S 8S/9H AD AH 3S/JC QC 3C TD QS/5D KH 4C 4S 6C/7H 3H 5C TH 3D/7C 2S TS 8H 8C/5H KS QH 2C TC 9C/KD 9D 4H JH 6S/KC QD AC 7D 6D|8D 2H 6H -|0 0 0 0');
INSERT INTO "seahaven_moves" VALUES(1,5,'4Dc','JD 9S JS 4D/2D 5S AS 7S 8S/9H/JC QC 3C TD QS/5D KH 4C 4S 6C/7H 3H 5C TH 3D/7C 2S TS 8H 8C/5H KS QH 2C TC 9C/KD 9D 4H JH 6S/KC QD AC 7D 6D|8D - 6H 3S|0 1 2 0');
INSERT INTO "seahaven_moves" VALUES(1,6,'JS3','JD 9S JS/2D 5S AS 7S 8S/9H/JC QC 3C TD QS/5D KH 4C 4S 6C/7H 3H 5C TH 3D/7C 2S TS 8H 8C/5H KS QH 2C TC 9C/KD 9D 4H JH 6S/KC QD AC 7D 6D|8D 4D 6H 3S|0 1 2 0');
INSERT INTO "seahaven_moves" VALUES(1,7,'8S0','JD 9S/2D 5S AS 7S 8S/9H/JC QC 3C TD QS JS/5D KH 4C 4S 6C/7H 3H 5C TH 3D/7C 2S TS 8H 8C/5H KS QH 2C TC 9C/KD 9D 4H JH 6S/KC QD AC 7D 6D|8D 4D 6H 3S|0 1 2 0');
INSERT INTO "seahaven_moves" VALUES(1,8,'7S0','JD 9S 8S/2D 5S AS 7S/9H/JC QC 3C TD QS JS/5D KH 4C 4S 6C/7H 3H 5C TH 3D/7C 2S TS 8H 8C/5H KS QH 2C TC 9C/KD 9D 4H JH 6S/KC QD AC 7D 6D|8D 4D 6H 3S|0 1 2 0');
INSERT INTO "seahaven_moves" VALUES(1,9,'5S8','JD 9S 8S 7S/2D 5S/9H/JC QC 3C TD QS JS/5D KH 4C 4S 6C/7H 3H 5C TH 3D/7C 2S TS 8H 8C/5H KS QH 2C TC 9C/KD 9D 4H JH 6S/KC QD AC 7D 6D|8D 4D 6H 3S|0 1 2 1');
INSERT INTO "seahaven_moves" VALUES(1,10,'8Cc','JD 9S 8S 7S//9H/JC QC 3C TD QS JS/5D KH 4C 4S 6C/7H 3H 5C TH/7C 2S TS 8H 8C/5H KS QH 2C TC 9C/KD 9D 4H JH 6S 5S/KC QD AC 7D 6D|8D - 6H 3S|0 4 2 1');
INSERT INTO "seahaven_moves" VALUES(1,11,'8H2','JD 9S 8S 7S//9H/JC QC 3C TD QS JS/5D KH 4C 4S 6C/7H 3H 5C TH/7C 2S TS 8H/5H KS QH 2C TC 9C/KD 9D 4H JH 6S 5S/KC QD AC 7D 6D|8D 8C 6H 3S|0 4 2 1');
INSERT INTO "seahaven_moves" VALUES(1,12,'TS3','JD 9S 8S 7S//9H 8H/JC QC 3C TD QS JS/5D KH 4C 4S 6C/7H 3H 5C TH/7C 2S TS/5H KS QH 2C TC 9C/KD 9D 4H JH 6S 5S/KC QD AC 7D 6D|8D 8C 6H 3S|0 4 2 1');
INSERT INTO "seahaven_moves" VALUES(1,13,'THc','JD 9S 8S 7S//9H 8H/JC QC 3C TD QS JS TS/5D KH 4C 4S 6C/7H 3H 5C TH/7C/5H KS QH 2C TC 9C/KD 9D 4H JH 6S 5S/KC QD AC 7D 6D|8D 8C 6H -|0 4 2 3');
INSERT INTO "seahaven_moves" VALUES(1,14,'6C6','JD 9S 8S 7S//9H 8H/JC QC 3C TD QS JS TS/5D KH 4C 4S 6C/7H 3H 5C/7C/5H KS QH 2C TC 9C/KD 9D 4H JH 6S 5S/KC QD AC 7D 6D|8D 8C 6H TH|0 4 2 3');
INSERT INTO "seahaven_moves" VALUES(1,15,'5C6','JD//9H 8H/JC QC 3C TD/5D KH 4C/7H 3H 5C/7C 6C/5H KS QH 2C TC 9C/KD 9D 4H JH/KC QD AC 7D 6D|8D 8C 6H TH|0 4 2 12');
INSERT INTO "seahaven_moves" VALUES(1,16,'4C6','JD//9H 8H/JC QC 3C TD/5D KH 4C/7H/7C 6C 5C/5H KS QH 2C TC 9C/KD 9D 4H JH/KC QD AC 7D 6D|8D 8C 6H TH|0 4 3 12');
INSERT INTO "seahaven_moves" VALUES(1,17,'KH1','JD//9H 8H/JC QC 3C TD/5D KH/7H/7C 6C 5C 4C/5H KS QH 2C TC 9C/KD 9D 4H JH/KC QD AC 7D 6D|8D 8C 6H TH|0 4 3 12');
INSERT INTO "seahaven_moves" VALUES(1,18,'6H5','JD/KH/9H 8H/JC QC 3C TD//7H/7C 6C 5C 4C/5H KS QH 2C TC 9C/KD 9D 4H JH/KC QD|- 8C 6H TH|1 8 3 12');
INSERT INTO "seahaven_moves" VALUES(1,19,'9Cc','JD/KH/9H 8H/JC QC 3C TD//7H 6H/7C 6C 5C 4C/5H KS QH 2C TC 9C/KD 9D 4H JH/KC QD|- 8C - TH|1 8 3 12');
INSERT INTO "seahaven_moves" VALUES(1,20,'TCc','JD/KH/9H 8H/JC QC 3C TD//7H 6H/7C 6C 5C 4C/5H KS QH 2C TC/KD 9D 4H JH/KC QD|9C 8C - TH|1 8 3 12');
INSERT INTO "seahaven_moves" VALUES(1,21,'QH1','JD/KH/9H 8H/JC QC 3C TD//7H 6H/7C 6C 5C 4C/5H KS QH/KD 9D 4H JH/KC QD|9C 8C TC TH|2 8 3 12');
INSERT INTO "seahaven_moves" VALUES(1,22,'JH1','JD/KH QH/9H 8H/JC QC 3C TD//7H 6H/7C 6C 5C 4C/5H/KD 9D 4H JH/KC QD|9C 8C TC TH|2 8 3 13');
INSERT INTO "seahaven_moves" VALUES(1,23,'QC9','///JC QC//////KC|- - - -|10 13 13 13');
INSERT INTO "seahaven_moves" VALUES(2,1,'8H8','QD JS 8S AC 3H/QC 6H 4S 8H/KC QS 5D AH 7H/3C 6D QH 9S 3D/4C 2D 7S TC 5H/2C 9C 9D 2S 8D/KD TD KS 3S KH/5C JC 7C TS 7D/4D 8C 6S 9H/JD 6C 4H 2H 5S|- TH JH -|0 1 0 1');
INSERT INTO "seahaven_moves" VALUES(2,2,'7H8','QD JS 8S AC 3H/QC 6H 4S/KC QS 5D AH 7H/3C 6D QH 9S 3D/4C 2D 7S TC 5H/2C 9C 9D 2S 8D/KD TD KS 3S KH/5C JC 7C TS 7D/4D 8C 6S 9H 8H/JD 6C 4H 2H 5S|- TH JH -|0 1 0 1');
INSERT INTO "seahaven_moves" VALUES(2,3,'KHc','QD JS 8S AC 3H/QC 6H 4S/KC QS 5D/3C 6D QH 9S 3D/4C 2D 7S TC 5H/2C 9C 9D 2S 8D/KD TD KS 3S KH/5C JC 7C TS 7D/4D 8C 6S 9H 8H 7H/JD 6C 4H 2H 5S|- TH JH -|0 1 1 1');
INSERT INTO "seahaven_moves" VALUES(2,4,'8Dc','QD JS 8S AC 3H/QC 6H 4S/KC QS 5D/3C 6D QH 9S 3D/4C 2D 7S TC 5H/2C 9C 9D 2S 8D/KD TD KS 3S/5C JC 7C TS 7D/4D 8C 6S 9H 8H 7H/JD 6C 4H 2H 5S|KH TH JH -|0 1 1 1');
CREATE TABLE seahaven_results (
	guild_id BIGINT NOT NULL, 
	variant TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	deal INTEGER NOT NULL, 
	best INTEGER NOT NULL, 
	CONSTRAINT pk_seahaven_results PRIMARY KEY (guild_id, variant, user_id, deal)
);
INSERT INTO "seahaven_results" VALUES(1152921504606846976,'standard',2305843009213693952,1,3);
INSERT INTO "seahaven_results" VALUES(1152921504606846976,'standard',2305843009213693952,3,1);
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
INSERT INTO "sevens_members" VALUES(2305843009213693952,2);
INSERT INTO "sevens_members" VALUES(2305843009213693953,2);
INSERT INTO "sevens_members" VALUES(2305843009213693952,3);
INSERT INTO "sevens_members" VALUES(2305843009213693953,3);
CREATE TABLE sevens_penalties (
	table_id BIGINT NOT NULL, 
	round INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	points INTEGER NOT NULL, 
	CONSTRAINT pk_sevens_penalties PRIMARY KEY (table_id, round, seat), 
	CONSTRAINT fk_sevens_penalties_table_id FOREIGN KEY(table_id) REFERENCES sevens_tables (id) ON DELETE CASCADE
);
INSERT INTO "sevens_penalties" VALUES(1,1,0,34);
INSERT INTO "sevens_penalties" VALUES(1,1,1,30);
INSERT INTO "sevens_penalties" VALUES(1,1,2,24);
INSERT INTO "sevens_penalties" VALUES(1,1,3,0);
INSERT INTO "sevens_penalties" VALUES(2,1,0,34);
INSERT INTO "sevens_penalties" VALUES(2,1,1,30);
INSERT INTO "sevens_penalties" VALUES(2,1,2,24);
INSERT INTO "sevens_penalties" VALUES(2,1,3,0);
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
INSERT INTO "sevens_results" VALUES(1,2305843009213693952,1152921504606846976,4,34,1000,1800000000.0);
CREATE TABLE sevens_rounds (
	table_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	record TEXT NOT NULL, 
	CONSTRAINT pk_sevens_rounds PRIMARY KEY (table_id, number), 
	CONSTRAINT fk_sevens_rounds_table_id FOREIGN KEY(table_id) REFERENCES sevens_tables (id) ON DELETE CASCADE
);
INSERT INTO "sevens_rounds" VALUES(1,1,'{"dealt":[["3C","9C","2H","3H","5H","8H","TH","AD","2D","5D","TD","2S","4S"],["4C","5C","6C","KC","AH","4H","6H","9H","QH","QD","KD","7S","9S"],["2C","8C","TC","JH","KH","3D","4D","6D","AS","3S","5S","TS","KS"],["AC","7C","JC","QC","7H","7D","8D","9D","JD","6S","8S","JS","QS"]],"history":[[3,"7D"],[0,null],[1,"7S"],[2,"6D"],[3,"7C"],[0,"5D"],[1,"6C"],[2,"8C"],[3,"8S"],[0,"9C"],[1,"5C"],[2,"4D"],[3,"8D"],[0,null],[1,"4C"],[2,"TC"],[3,"9D"],[0,"3C"],[1,"9S"],[2,"TS"],[3,"JC"],[0,"TD"],[1,null],[2,"2C"],[3,"JS"],[0,null],[1,null],[2,"3D"],[3,"AC"],[0,"2D"],[1,null],[2,null],[3,"QS"],[0,"AD"],[1,null],[2,"KS"],[3,"QC"],[0,null],[1,"KC"],[2,null],[3,"JD"],[0,null],[1,"QD"],[2,null],[3,"6S"],[0,null],[1,"KD"],[2,"5S"],[3,"7H"]],"by_ai":[0,2,3,4,6,7,8,10,11,12,14,15,16,18,19,20,22,23,24,26,27,28,30,31,32,34,35,36,38,39,40,42,43,44,46,47,48]}');
INSERT INTO "sevens_rounds" VALUES(2,1,'{"dealt":[["3C","9C","2H","3H","5H","8H","TH","AD","2D","5D","TD","2S","4S"],["4C","5C","6C","KC","AH","4H","6H","9H","QH","QD","KD","7S","9S"],["2C","8C","TC","JH","KH","3D","4D","6D","AS","3S","5S","TS","KS"],["AC","7C","JC","QC","7H","7D","8D","9D","JD","6S","8S","JS","QS"]],"history":[[3,"7D"],[0,null],[1,"7S"],[2,"6D"],[3,"7C"],[0,"5D"],[1,"6C"],[2,"8C"],[3,"8S"],[0,"9C"],[1,"5C"],[2,"4D"],[3,"8D"],[0,null],[1,"4C"],[2,"TC"],[3,"9D"],[0,"3C"],[1,"9S"],[2,"TS"],[3,"JC"],[0,"TD"],[1,null],[2,"2C"],[3,"JS"],[0,null],[1,null],[2,"3D"],[3,"AC"],[0,"2D"],[1,null],[2,null],[3,"QS"],[0,"AD"],[1,null],[2,"KS"],[3,"QC"],[0,null],[1,"KC"],[2,null],[3,"JD"],[0,null],[1,"QD"],[2,null],[3,"6S"],[0,null],[1,"KD"],[2,"5S"],[3,"7H"]],"by_ai":[0,3,4,7,8,11,12,15,16,19,20,23,24,27,28,31,32,35,36,39,40,43,44,47,48]}');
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
INSERT INTO "sevens_tables" VALUES(1,14,1152921504606846976,0,'{"step":13,"guild_id":1152921504606846976,"channel_id":1152921504606846977,"message_id":1,"locale":"en","opened_at":1800000000.0,"host":2305843009213693952,"level":"medium","target":25,"turn_seconds":90,"seed":"sample","phase":"finished","seats":[{"user_id":2305843009213693952,"name":"Player 0 ♠","level":null,"missed":0,"away":false,"assisted":false,"walked_out":false,"ended_it":false,"first_match":true,"own_cards":6,"stand_in_cards":0,"last_press":"12:pass:","pressed_at":1800000000.0,"rating":null,"strength":null},{"user_id":null,"name":"","level":"medium","missed":0,"away":false,"assisted":false,"walked_out":false,"ended_it":false,"first_match":false,"own_cards":0,"stand_in_cards":8,"last_press":"","pressed_at":0.0,"rating":null,"strength":null},{"user_id":null,"name":"","level":"medium","missed":0,"away":false,"assisted":false,"walked_out":false,"ended_it":false,"first_match":false,"own_cards":0,"stand_in_cards":9,"last_press":"","pressed_at":0.0,"rating":null,"strength":null},{"user_id":null,"name":"","level":"medium","missed":0,"away":false,"assisted":false,"walked_out":false,"ended_it":false,"first_match":false,"own_cards":0,"stand_in_cards":13,"last_press":"","pressed_at":0.0,"rating":null,"strength":null}],"current":{"dealt":[["3C","9C","2H","3H","5H","8H","TH","AD","2D","5D","TD","2S","4S"],["4C","5C","6C","KC","AH","4H","6H","9H","QH","QD","KD","7S","9S"],["2C","8C","TC","JH","KH","3D","4D","6D","AS","3S","5S","TS","KS"],["AC","7C","JC","QC","7H","7D","8D","9D","JD","6S","8S","JS","QS"]],"history":[[3,"7D"],[0,null],[1,"7S"],[2,"6D"],[3,"7C"],[0,"5D"],[1,"6C"],[2,"8C"],[3,"8S"],[0,"9C"],[1,"5C"],[2,"4D"],[3,"8D"],[0,null],[1,"4C"],[2,"TC"],[3,"9D"],[0,"3C"],[1,"9S"],[2,"TS"],[3,"JC"],[0,"TD"],[1,null],[2,"2C"],[3,"JS"],[0,null],[1,null],[2,"3D"],[3,"AC"],[0,"2D"],[1,null],[2,null],[3,"QS"],[0,"AD"],[1,null],[2,"KS"],[3,"QC"],[0,null],[1,"KC"],[2,null],[3,"JD"],[0,null],[1,"QD"],[2,null],[3,"6S"],[0,null],[1,"KD"],[2,"5S"],[3,"7H"]],"by_ai":[0,2,3,4,6,7,8,10,11,12,14,15,16,18,19,20,22,23,24,26,27,28,30,31,32,34,35,36,38,39,40,42,43,44,46,47,48]},"penalties":[[34,30,24,0]],"news_from":45,"event":"","undo":null,"undo_asked_for":null,"clock":{"waiting":null,"held":null,"reminded_at_step":null},"ping":null,"rematch_id":null}',NULL,NULL,3600.0);
INSERT INTO "sevens_tables" VALUES(2,33,1152921504606846976,1,'{"step":32,"guild_id":1152921504606846976,"channel_id":1152921504606846977,"message_id":2,"locale":"en","opened_at":1800000000.0,"host":2305843009213693952,"level":"medium","target":60,"turn_seconds":90,"seed":"sample","phase":"playing","seats":[{"user_id":2305843009213693952,"name":"Player 0 ♠","level":null,"missed":0,"away":false,"assisted":false,"walked_out":false,"ended_it":false,"first_match":false,"own_cards":6,"stand_in_cards":0,"last_press":"30:play:1","pressed_at":1800000000.0,"rating":null,"strength":null},{"user_id":2305843009213693953,"name":"Player 1 ♠","level":null,"missed":0,"away":false,"assisted":false,"walked_out":false,"ended_it":false,"first_match":true,"own_cards":8,"stand_in_cards":0,"last_press":"31:play:3","pressed_at":1800000000.0,"rating":null,"strength":null},{"user_id":null,"name":"","level":"medium","missed":0,"away":false,"assisted":false,"walked_out":false,"ended_it":false,"first_match":false,"own_cards":0,"stand_in_cards":9,"last_press":"","pressed_at":0.0,"rating":null,"strength":null},{"user_id":null,"name":"","level":"medium","missed":0,"away":false,"assisted":false,"walked_out":false,"ended_it":false,"first_match":false,"own_cards":0,"stand_in_cards":13,"last_press":"","pressed_at":0.0,"rating":null,"strength":null}],"current":{"dealt":[["4C","9C","5H","7H","8H","AD","8D","9D","JD","5S","9S","QS","KS"],["8C","KC","AH","4H","6H","9H","2D","4D","5D","7D","3S","7S","8S"],["AC","3C","5C","TC","JC","3H","QH","3D","6D","KD","2S","4S","TS"],["2C","6C","7C","QC","2H","TH","JH","KH","TD","QD","AS","6S","JS"]],"history":[[1,"7D"],[2,"6D"],[3,"7C"],[0,"7H"],[1,"8C"],[2,null],[3,"6C"],[0,"9C"],[1,"6H"],[2,"5C"],[3,null]],"by_ai":[1,2,5,6,9,10]},"penalties":[[34,30,24,0]],"news_from":8,"event":"","undo":null,"undo_asked_for":null,"clock":{"waiting":["turn",32],"held":null,"reminded_at_step":null},"ping":null,"rematch_id":null}',1800000090.0,1800000045.0,90.0);
INSERT INTO "sevens_tables" VALUES(3,2,1152921504606846976,1,'{"step":1,"guild_id":1152921504606846976,"channel_id":1152921504606846977,"message_id":3,"locale":"en","opened_at":1800000000.0,"host":2305843009213693952,"level":"medium","target":25,"turn_seconds":90,"seed":"sample","phase":"lobby","seats":[{"user_id":2305843009213693952,"name":"Player 0 ♠","level":null,"missed":0,"away":false,"assisted":false,"walked_out":false,"ended_it":false,"first_match":false,"own_cards":0,"stand_in_cards":0,"last_press":"join","pressed_at":1800000000.0,"rating":null,"strength":null},{"user_id":2305843009213693953,"name":"Player 1 ♠","level":null,"missed":0,"away":false,"assisted":false,"walked_out":false,"ended_it":false,"first_match":false,"own_cards":0,"stand_in_cards":0,"last_press":"join","pressed_at":1800000000.0,"rating":null,"strength":null}],"current":{"dealt":[],"history":[],"by_ai":[]},"penalties":[],"news_from":0,"event":"","undo":null,"undo_asked_for":null,"clock":{"waiting":["lobby",1],"held":null,"reminded_at_step":null},"ping":null,"rematch_id":null}',1800000600.0,1800000600.0,600.0);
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
INSERT INTO "standings" VALUES(1152921504606846976,'seahaven:standard',2305843009213693952,'Player 0 ♠',0,-1,'{"played":2,"won":1,"won_unassisted":1}');
INSERT INTO "standings" VALUES(1152921504606846976,'sevens:all',2305843009213693952,'Player 0 ♠',0,-100000000000,'{"rating":[25.0,3.0],"matches":1,"wins":0,"rounds":1,"penalty":34}');
INSERT INTO "standings" VALUES(1152921504606846976,'sevens:2027-01',2305843009213693952,'Player 0 ♠',0,-100000000000,'{"rating":[25.0,3.0],"matches":1,"wins":0,"rounds":1,"penalty":34}');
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
INSERT INTO "sqlite_sequence" VALUES('seahaven_games',3);
INSERT INTO "sqlite_sequence" VALUES('sevens_tables',3);
COMMIT;
