BEGIN TRANSACTION;
CREATE TABLE absences (
	guild_id BIGINT NOT NULL, 
	since DOUBLE NOT NULL, 
	CONSTRAINT pk_absences PRIMARY KEY (guild_id)
);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0008');
CREATE TABLE dailies (
	day DATE NOT NULL, 
	dealt TEXT NOT NULL, 
	par INTEGER, 
	CONSTRAINT pk_dailies PRIMARY KEY (day)
);
INSERT INTO "dailies" VALUES('2026-01-01','JC AS 6S 9H 2C/3S 5D JD 6H TC/8S JH KD 7S 5C/5S QD 4C TS 9C/JS 7C 5H 6D 7H/KC 9D 7D TH 2S/AC AD 4H 9S 2D/TD 4S KS QC AH/QH 8D QS 2H 6C/3C 8H KH 4D 8C|- 3D 3H -|0 0 0 0',14);
INSERT INTO "dailies" VALUES('2026-01-02','QC 6C 6S AS TH/KS 7D QS 9H 7H/4C JD AH 2C 8C/4D 2S 6D QH 9S/JC 9D 5C AD 8S/4H TC 5S 4S TS/5H 7S QD 3C 6H/7C JH AC JS TD/KC 9C 8D 3H 3D/5D 3S 2H KD 2D|- KH 8H -|0 0 0 0',22);
CREATE TABLE daily_posts (
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT, 
	language TEXT NOT NULL, 
	due_at DOUBLE NOT NULL, 
	CONSTRAINT pk_daily_posts PRIMARY KEY (guild_id)
);
INSERT INTO "daily_posts" VALUES(1456074443980800011,1456074443980800014,'en',1767398400.0);
CREATE TABLE damaged_rows (
	source TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	found_at DOUBLE NOT NULL, 
	content TEXT NOT NULL, 
	user_id BIGINT, 
	guild_id BIGINT, 
	CONSTRAINT pk_damaged_rows PRIMARY KEY (source, "key")
);
CREATE TABLE guilds (
	guild_id BIGINT NOT NULL, 
	clock INTEGER NOT NULL, 
	target INTEGER NOT NULL, 
	CONSTRAINT pk_guilds PRIMARY KEY (guild_id)
);
CREATE TABLE heartbeats (
	shard INTEGER NOT NULL, 
	alive_at DOUBLE NOT NULL, 
	CONSTRAINT pk_heartbeats PRIMARY KEY (shard)
);
INSERT INTO "heartbeats" VALUES(0,1767312080.501);
CREATE TABLE night_members (
	user_id BIGINT NOT NULL, 
	night_id BIGINT NOT NULL, 
	CONSTRAINT pk_night_members PRIMARY KEY (user_id, night_id), 
	CONSTRAINT fk_night_members_night_id FOREIGN KEY(night_id) REFERENCES nights (id) ON DELETE CASCADE
);
INSERT INTO "night_members" VALUES(1456074443980800021,1);
INSERT INTO "night_members" VALUES(1456074443980800015,1);
INSERT INTO "night_members" VALUES(1456074443980800016,1);
INSERT INTO "night_members" VALUES(1456074443980800015,2);
INSERT INTO "night_members" VALUES(1456074443980800016,2);
INSERT INTO "night_members" VALUES(1456074443980800017,2);
INSERT INTO "night_members" VALUES(1456074443980800018,2);
INSERT INTO "night_members" VALUES(1456074443980800019,2);
CREATE TABLE nights (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	revision INTEGER NOT NULL, 
	guild_id BIGINT NOT NULL, 
	is_open BOOLEAN NOT NULL, 
	state TEXT NOT NULL, 
	wake_at DOUBLE
);
INSERT INTO "nights" VALUES(1,4,1456074443980800011,1,'{"night":{"seed":"known-seed-2","organiser":1456074443980800021,"stages":1,"opened_at":1767312060.5,"starts_at":1767380400.0,"weekly":{"zone":"Europe/Copenhagen","weekday":4,"hour":20,"minute":0},"phase":{"touched_at":1767312060.5,"kind":"sign-up"},"entrants":[{"player":1456074443980800015,"name":"Ann","is_in":true},{"player":1456074443980800016,"name":"Bo","is_in":true}],"scores":[],"empty_weeks":0,"forgotten":0},"place":{"guild_id":1456074443980800011,"channel_id":1456074443980800014,"locale":"en","message_id":1456437085601792022,"has_bot":true},"table_ids":[],"threads":{}}',1767380400.0);
INSERT INTO "nights" VALUES(2,9,1456074443980800011,1,'{"night":{"seed":"known-seed-5","organiser":1456074443980800015,"stages":2,"opened_at":1767312062.5,"starts_at":null,"weekly":null,"phase":{"tables":[[1456074443980800018,1456074443980800016,1456074443980800017,1456074443980800015,1456074443980800019]],"waiting":[0],"scores":[],"kind":"stage"},"entrants":[{"player":1456074443980800015,"name":"Ann","is_in":false},{"player":1456074443980800016,"name":"Bo","is_in":false},{"player":1456074443980800017,"name":"Cy","is_in":false},{"player":1456074443980800018,"name":"Di","is_in":false},{"player":1456074443980800019,"name":"Ed","is_in":false}],"scores":[],"empty_weeks":0,"forgotten":0},"place":{"guild_id":1456074443980800011,"channel_id":1456074443980800014,"locale":"en","message_id":1456437093990400004,"has_bot":true},"table_ids":[3],"threads":{"0":1456437093990400011}}',1767312142.501);
CREATE TABLE players (
	user_id BIGINT NOT NULL, 
	style TEXT NOT NULL, 
	pings BOOLEAN NOT NULL, 
	hidden BOOLEAN NOT NULL, auto TEXT, 
	CONSTRAINT pk_players PRIMARY KEY (user_id)
);
INSERT INTO "players" VALUES(1456074443980800015,'cards',1,0,'off');
INSERT INTO "players" VALUES(1456074443980800016,'cards',1,0,'off');
INSERT INTO "players" VALUES(1456074443980800017,'cards',1,0,'off');
INSERT INTO "players" VALUES(1456074443980800018,'cards',1,0,NULL);
INSERT INTO "players" VALUES(1456074443980800021,'cards',1,0,NULL);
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
	finished_at DOUBLE, learned INTEGER DEFAULT '0' NOT NULL, shelved_at INTEGER, thumb INTEGER, slipped BOOLEAN DEFAULT 0 NOT NULL, unlisted TEXT DEFAULT '' NOT NULL, followed_up BOOLEAN DEFAULT 0 NOT NULL, replay_of DATE, redo TEXT DEFAULT '' NOT NULL, is_repeat BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT uq_seahaven_games_user_id_day UNIQUE (user_id, day)
);
INSERT INTO "seahaven_games" VALUES(1,16,1456074443980800011,1456074443980800015,'standard',NULL,'2026-01-01','','won','JC AS 6S 9H 2C/3S 5D JD 6H TC/8S JH KD 7S 5C/5S QD 4C TS 9C/JS 7C 5H 6D 7H/KC 9D 7D TH 2S/AC AD 4H 9S 2D/TD 4S KS QC AH/QH 8D QS 2H 6C/3C 8H KH 4D 8C|- 3D 3H -|0 0 0 0','/////////|- - - -|13 13 13 13',14,14,0,1,'QS0','','',14,'15:card:QS',1767225600.0,1767225600.0,1767225600.0,31,NULL,8,0,'',0,NULL,'',0);
INSERT INTO "seahaven_games" VALUES(2,16,1456074443980800011,1456074443980800016,'standard',NULL,'2026-01-01','','won','JC AS 6S 9H 2C/3S 5D JD 6H TC/8S JH KD 7S 5C/5S QD 4C TS 9C/JS 7C 5H 6D 7H/KC 9D 7D TH 2S/AC AD 4H 9S 2D/TD 4S KS QC AH/QH 8D QS 2H 6C/3C 8H KH 4D 8C|- 3D 3H -|0 0 0 0','/////////|- - - -|13 13 13 13',14,14,0,1,'QS0','','',14,'15:card:QS',1767225600.0,1767225600.0,1767225600.0,31,NULL,8,0,'',0,NULL,'',0);
INSERT INTO "seahaven_games" VALUES(3,23,1456074443980800011,1456074443980800016,'standard',NULL,'2026-01-02','','won','QC 6C 6S AS TH/KS 7D QS 9H 7H/4C JD AH 2C 8C/4D 2S 6D QH 9S/JC 9D 5C AD 8S/4H TC 5S 4S TS/5H 7S QD 3C 6H/7C JH AC JS TD/KC 9C 8D 3H 3D/5D 3S 2H KD 2D|- KH 8H -|0 0 0 0','/////////|- - - -|13 13 13 13',22,22,0,0,'6Dc','','',22,'22:card:6D',1767312060.0,1767312060.0,1767312060.0,31,NULL,3,0,'',0,NULL,'',0);
INSERT INTO "seahaven_games" VALUES(4,3,1456074443980800011,1456074443980800015,'standard',NULL,'2026-01-02','','playing','QC 6C 6S AS TH/KS 7D QS 9H 7H/4C JD AH 2C 8C/4D 2S 6D QH 9S/JC 9D 5C AD 8S/4H TC 5S 4S TS/5H 7S QD 3C 6H/7C JH AC JS TD/KC 9C 8D 3H 3D/5D 3S 2H KD 2D|- KH 8H -|0 0 0 0','QC 6C 6S/KS 7D QS 9H 7H/4C JD AH 2C 8C/4D 2S 6D QH 9S/JC 9D 5C AD 8S/4H TC 5S 4S TS/5H 7S QD 3C 6H/7C JH AC JS TD/KC 9C 8D 3H 3D/5D 3S 2H KD 2D|TH KH 8H -|0 0 0 1',1,1,0,0,'','','',22,'2:undo:',1767312060.5,1767312060.0,NULL,31,NULL,NULL,0,'',0,NULL,'!6Sc',0);
INSERT INTO "seahaven_games" VALUES(5,1,1456074443980800011,1456074443980800017,'standard',NULL,NULL,'','playing','JC AS 6S 9H 2C/3S 5D JD 6H TC/8S JH KD 7S 5C/5S QD 4C TS 9C/JS 7C 5H 6D 7H/KC 9D 7D TH 2S/AC AD 4H 9S 2D/TD 4S KS QC AH/QH 8D QS 2H 6C/3C 8H KH 4D 8C|- 3D 3H -|0 0 0 0','JC AS 6S 9H/3S 5D JD 6H TC/8S JH KD 7S 5C/5S QD 4C TS 9C/JS 7C 5H 6D 7H/KC 9D 7D TH 2S/AC AD 4H 9S 2D/TD 4S KS QC/QH 8D QS 2H 6C/3C 8H KH 4D 8C|2C 3D 3H -|0 0 1 0',1,1,0,1,'2Cc','','',14,'0:card:2C',1767312060.5,1767312060.5,NULL,0,NULL,NULL,0,'',0,'2026-01-01','',0);
INSERT INTO "seahaven_games" VALUES(6,11,1456074443980800011,1456074443980800018,'standard',1,NULL,'','playing','JD 9S JS 4D 6D/2D 5S AS 7S 8S/9H AD AH 3S 8D/JC QC 3C TD QS/5D KH 4C 4S 6C/7H 3H 5C TH 3D/7C 2S TS 8H 8C/5H KS QH 2C TC/KD 9D 4H JH 6S/KC QD AC 7D 9C|- 2H 6H -|0 0 0 0','JD 9S JS 4D 6D/2D 5S AS 7S 8S/9H AD AH 3S 8D/JC QC 3C TD/5D KH 4C 4S 6C/7H 3H 5C TH 3D/7C 2S TS 8H 8C/5H KS QH 2C TC/KD 9D 4H JH 6S/KC QD AC 7D 9C|QS 2H 6H -|0 0 0 0',1,6,0,1,'','','',23,'10:undo:',1767312060.5,1767312060.5,NULL,2,0,NULL,0,'',0,NULL,'@0 3Dc',0);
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
INSERT INTO "seahaven_moves" VALUES(1,1,'2Dc','JC AS 6S 9H 2C/3S 5D JD 6H TC/8S JH KD 7S 5C/5S QD 4C TS 9C/JS 7C 5H 6D 7H/KC 9D 7D TH 2S/AC AD 4H 9S 2D/TD 4S KS QC/QH 8D QS 2H 6C/3C 8H KH 4D 8C|- 3D 3H -|0 0 1 0');
INSERT INTO "seahaven_moves" VALUES(1,2,'9C1','JC AS 6S 9H 2C/3S 5D JD 6H TC/8S JH KD 7S 5C/5S QD 4C TS 9C/JS 7C 5H 6D 7H/KC 9D 7D TH 2S/AC AD 4H 9S/TD 4S KS QC/QH 8D QS 2H 6C/3C 8H KH 4D 8C|2D 3D 3H -|0 0 1 0');
INSERT INTO "seahaven_moves" VALUES(1,3,'8C1','JC AS 6S 9H 2C/3S 5D JD 6H TC 9C/8S JH KD 7S 5C/5S QD 4C TS/JS 7C 5H 6D 7H/KC 9D 7D TH 2S/AC AD 4H 9S/TD 4S KS QC/QH 8D QS 2H 6C/3C 8H KH 4D 8C|2D 3D 3H -|0 0 1 0');
INSERT INTO "seahaven_moves" VALUES(1,4,'6Cc','JC AS 6S 9H 2C/3S 5D JD 6H TC 9C 8C/8S JH KD 7S 5C/5S QD 4C TS/JS 7C 5H 6D 7H/KC 9D 7D TH 2S/AC AD 4H 9S/TD 4S KS QC/QH 8D QS 2H 6C/3C 8H KH 4D|2D 3D 3H -|0 0 1 0');
INSERT INTO "seahaven_moves" VALUES(1,5,'9Sc','JC AS 6S 9H 2C/3S 5D JD 6H TC 9C 8C/8S JH KD 7S 5C/5S QD 4C TS/JS 7C 5H 6D 7H/KC 9D 7D TH 2S/AC AD 4H 9S/TD 4S KS QC/QH 8D QS/3C 8H KH 4D|2D 3D - 6C|0 0 3 0');
INSERT INTO "seahaven_moves" VALUES(1,6,'KHc','JC AS 6S 9H/3S 5D JD 6H TC 9C 8C/8S JH KD 7S 5C/5S QD 4C TS/JS 7C 5H 6D 7H/KC 9D 7D TH 2S//TD 4S KS QC/QH 8D QS/3C 8H KH|- - 9S 6C|2 4 4 0');
INSERT INTO "seahaven_moves" VALUES(1,7,'8H0','JC AS 6S 9H/3S 5D JD 6H TC 9C 8C/8S JH KD 7S 5C/5S QD 4C TS/JS 7C 5H 6D 7H/KC 9D 7D TH 2S//TD 4S KS QC/QH 8D QS/3C 8H|KH - 9S 6C|2 4 4 0');
INSERT INTO "seahaven_moves" VALUES(1,8,'7H0','JC AS 6S 9H 8H/3S 5D JD 6H TC 9C 8C/8S JH KD 7S 5C/5S QD 4C TS/JS 7C 5H 6D 7H/KC 9D 7D TH 2S//TD 4S KS QC/QH 8D QS/|KH - 9S 6C|3 4 4 0');
INSERT INTO "seahaven_moves" VALUES(1,9,'TSc','JC AS 6S 9H 8H 7H/3S 5D JD 6H TC 9C 8C/8S JH KD 7S 5C/5S QD 4C TS/JS 7C 5H 6D/KC 9D 7D TH 2S//TD 4S KS QC/QH 8D QS/|KH - 9S 6C|3 4 4 0');
INSERT INTO "seahaven_moves" VALUES(1,10,'6Dc','JC AS 6S 9H 8H 7H/3S 5D JD 6H TC 9C 8C/8S JH KD 7S/5S QD/JS 7C 5H 6D/KC 9D 7D TH 2S//TD 4S KS QC/QH 8D QS/|KH TS 9S -|6 4 4 0');
INSERT INTO "seahaven_moves" VALUES(1,11,'6S2','JC AS 6S/3S 5D JD/8S JH KD 7S/5S QD/JS/KC 9D 7D TH 2S//TD 4S KS QC/QH 8D QS/|KH TS 9S 6D|10 4 9 0');
INSERT INTO "seahaven_moves" VALUES(1,12,'KS0','/3S 5D JD/8S JH KD 7S 6S/5S QD/JS/KC 9D 7D//TD 4S KS/QH 8D QS/|KH TS 9S 6D|12 4 10 2');
INSERT INTO "seahaven_moves" VALUES(1,13,'JD3','KS/3S 5D JD/8S JH KD 7S 6S/5S QD/JS/KC 9D 7D//TD 4S/QH 8D QS/|KH TS 9S 6D|12 4 10 2');
INSERT INTO "seahaven_moves" VALUES(1,14,'QS0','KS//8S JH KD 7S 6S/5S QD JD/JS/KC 9D//TD/QH 8D QS/|KH TS 9S -|12 7 10 4');
INSERT INTO "seahaven_moves" VALUES(2,1,'2Dc','JC AS 6S 9H 2C/3S 5D JD 6H TC/8S JH KD 7S 5C/5S QD 4C TS 9C/JS 7C 5H 6D 7H/KC 9D 7D TH 2S/AC AD 4H 9S 2D/TD 4S KS QC/QH 8D QS 2H 6C/3C 8H KH 4D 8C|- 3D 3H -|0 0 1 0');
INSERT INTO "seahaven_moves" VALUES(2,2,'9C1','JC AS 6S 9H 2C/3S 5D JD 6H TC/8S JH KD 7S 5C/5S QD 4C TS 9C/JS 7C 5H 6D 7H/KC 9D 7D TH 2S/AC AD 4H 9S/TD 4S KS QC/QH 8D QS 2H 6C/3C 8H KH 4D 8C|2D 3D 3H -|0 0 1 0');
INSERT INTO "seahaven_moves" VALUES(2,3,'8C1','JC AS 6S 9H 2C/3S 5D JD 6H TC 9C/8S JH KD 7S 5C/5S QD 4C TS/JS 7C 5H 6D 7H/KC 9D 7D TH 2S/AC AD 4H 9S/TD 4S KS QC/QH 8D QS 2H 6C/3C 8H KH 4D 8C|2D 3D 3H -|0 0 1 0');
INSERT INTO "seahaven_moves" VALUES(2,4,'6Cc','JC AS 6S 9H 2C/3S 5D JD 6H TC 9C 8C/8S JH KD 7S 5C/5S QD 4C TS/JS 7C 5H 6D 7H/KC 9D 7D TH 2S/AC AD 4H 9S/TD 4S KS QC/QH 8D QS 2H 6C/3C 8H KH 4D|2D 3D 3H -|0 0 1 0');
INSERT INTO "seahaven_moves" VALUES(2,5,'9Sc','JC AS 6S 9H 2C/3S 5D JD 6H TC 9C 8C/8S JH KD 7S 5C/5S QD 4C TS/JS 7C 5H 6D 7H/KC 9D 7D TH 2S/AC AD 4H 9S/TD 4S KS QC/QH 8D QS/3C 8H KH 4D|2D 3D - 6C|0 0 3 0');
INSERT INTO "seahaven_moves" VALUES(2,6,'KHc','JC AS 6S 9H/3S 5D JD 6H TC 9C 8C/8S JH KD 7S 5C/5S QD 4C TS/JS 7C 5H 6D 7H/KC 9D 7D TH 2S//TD 4S KS QC/QH 8D QS/3C 8H KH|- - 9S 6C|2 4 4 0');
INSERT INTO "seahaven_moves" VALUES(2,7,'8H0','JC AS 6S 9H/3S 5D JD 6H TC 9C 8C/8S JH KD 7S 5C/5S QD 4C TS/JS 7C 5H 6D 7H/KC 9D 7D TH 2S//TD 4S KS QC/QH 8D QS/3C 8H|KH - 9S 6C|2 4 4 0');
INSERT INTO "seahaven_moves" VALUES(2,8,'7H0','JC AS 6S 9H 8H/3S 5D JD 6H TC 9C 8C/8S JH KD 7S 5C/5S QD 4C TS/JS 7C 5H 6D 7H/KC 9D 7D TH 2S//TD 4S KS QC/QH 8D QS/|KH - 9S 6C|3 4 4 0');
INSERT INTO "seahaven_moves" VALUES(2,9,'TSc','JC AS 6S 9H 8H 7H/3S 5D JD 6H TC 9C 8C/8S JH KD 7S 5C/5S QD 4C TS/JS 7C 5H 6D/KC 9D 7D TH 2S//TD 4S KS QC/QH 8D QS/|KH - 9S 6C|3 4 4 0');
INSERT INTO "seahaven_moves" VALUES(2,10,'6Dc','JC AS 6S 9H 8H 7H/3S 5D JD 6H TC 9C 8C/8S JH KD 7S/5S QD/JS 7C 5H 6D/KC 9D 7D TH 2S//TD 4S KS QC/QH 8D QS/|KH TS 9S -|6 4 4 0');
INSERT INTO "seahaven_moves" VALUES(2,11,'6S2','JC AS 6S/3S 5D JD/8S JH KD 7S/5S QD/JS/KC 9D 7D TH 2S//TD 4S KS QC/QH 8D QS/|KH TS 9S 6D|10 4 9 0');
INSERT INTO "seahaven_moves" VALUES(2,12,'KS0','/3S 5D JD/8S JH KD 7S 6S/5S QD/JS/KC 9D 7D//TD 4S KS/QH 8D QS/|KH TS 9S 6D|12 4 10 2');
INSERT INTO "seahaven_moves" VALUES(2,13,'JD3','KS/3S 5D JD/8S JH KD 7S 6S/5S QD/JS/KC 9D 7D//TD 4S/QH 8D QS/|KH TS 9S 6D|12 4 10 2');
INSERT INTO "seahaven_moves" VALUES(2,14,'QS0','KS//8S JH KD 7S 6S/5S QD JD/JS/KC 9D//TD/QH 8D QS/|KH TS 9S -|12 7 10 4');
INSERT INTO "seahaven_moves" VALUES(3,1,'7Hc','QC 6C 6S AS TH/KS 7D QS 9H 7H/4C JD AH 2C 8C/4D 2S 6D QH 9S/JC 9D 5C AD 8S/4H TC 5S 4S TS/5H 7S QD 3C 6H/7C JH AC JS TD/KC 9C 8D 3H 3D/5D 3S 2H KD 2D|- KH 8H -|0 0 0 0');
INSERT INTO "seahaven_moves" VALUES(3,2,'9H0','QC 6C 6S AS TH/KS 7D QS 9H/4C JD AH 2C 8C/4D 2S 6D QH 9S/JC 9D 5C AD 8S/4H TC 5S 4S TS/5H 7S QD 3C 6H/7C JH AC JS TD/KC 9C 8D 3H 3D/5D 3S 2H KD 2D|7H KH 8H -|0 0 0 0');
INSERT INTO "seahaven_moves" VALUES(3,3,'TDc','QC 6C 6S AS TH 9H/KS 7D QS/4C JD AH 2C 8C/4D 2S 6D QH 9S/JC 9D 5C AD 8S/4H TC 5S 4S TS/5H 7S QD 3C 6H/7C JH AC JS TD/KC 9C 8D 3H 3D/5D 3S 2H KD 2D|7H KH 8H -|0 0 0 0');
INSERT INTO "seahaven_moves" VALUES(3,4,'JS1','QC 6C 6S AS TH 9H/KS 7D QS/4C JD AH 2C 8C/4D 2S 6D QH 9S/JC 9D 5C AD 8S/4H TC 5S 4S TS/5H 7S QD 3C 6H/7C JH AC JS/KC 9C 8D 3H 3D/5D 3S 2H KD 2D|7H KH 8H TD|0 0 0 0');
INSERT INTO "seahaven_moves" VALUES(3,5,'TS1','QC 6C 6S AS TH 9H/KS 7D QS JS/4C JD AH 2C 8C/4D 2S 6D QH 9S/JC 9D 5C AD 8S/4H TC 5S 4S TS/5H 7S QD 3C 6H/7C JH/KC 9C 8D 3H 3D/5D 3S 2H KD 2D|7H KH 8H TD|1 0 0 0');
INSERT INTO "seahaven_moves" VALUES(3,6,'9S1','QC 6C 6S AS TH 9H/KS 7D QS JS TS/4C JD AH 2C 8C/4D 2S 6D QH 9S/JC 9D 5C AD 8S/4H TC 5S 4S/5H 7S QD 3C 6H/7C JH/KC 9C 8D 3H 3D/5D 3S 2H KD 2D|7H KH 8H TD|1 0 0 0');
INSERT INTO "seahaven_moves" VALUES(3,7,'8H0','QC 6C 6S AS TH 9H/KS 7D QS JS TS 9S/4C JD AH 2C 8C/4D 2S 6D QH/JC 9D 5C AD 8S/4H TC 5S 4S/5H 7S QD 3C 6H/7C JH/KC 9C 8D 3H 3D/5D 3S 2H KD 2D|7H KH 8H TD|1 0 0 0');
INSERT INTO "seahaven_moves" VALUES(3,8,'8Cc','QC 6C 6S AS TH 9H 8H/KS 7D QS JS TS 9S/4C JD AH 2C 8C/4D 2S 6D QH/JC 9D 5C AD 8S/4H TC 5S 4S/5H 7S QD 3C 6H/7C JH/KC 9C 8D 3H 3D/5D 3S 2H KD 2D|7H KH - TD|1 0 0 0');
INSERT INTO "seahaven_moves" VALUES(3,9,'7H0','QC 6C 6S AS TH 9H 8H/KS 7D QS JS TS 9S/4C JD/4D 2S 6D QH/JC 9D 5C AD 8S/4H TC 5S 4S/5H 7S QD 3C 6H/7C JH/KC 9C 8D 3H 3D/5D 3S 2H KD 2D|7H KH 8C TD|2 0 1 0');
INSERT INTO "seahaven_moves" VALUES(3,10,'6H0','QC 6C 6S AS TH 9H 8H 7H/KS 7D QS JS TS 9S/4C JD/4D 2S 6D QH/JC 9D 5C AD 8S/4H TC 5S 4S/5H 7S QD 3C 6H/7C JH/KC 9C 8D 3H 3D/5D 3S 2H KD 2D|- KH 8C TD|2 0 1 0');
INSERT INTO "seahaven_moves" VALUES(3,11,'8S1','QC 6C 6S AS TH 9H 8H 7H 6H/KS 7D QS JS TS 9S/4C JD/4D 2S 6D QH/JC 9D 5C AD 8S/4H TC 5S 4S/5H 7S QD/7C JH/KC 9C 8D 3H 3D/5D 3S 2H KD 2D|- KH 8C TD|3 0 1 0');
INSERT INTO "seahaven_moves" VALUES(3,12,'JDc','QC 6C 6S AS TH 9H 8H 7H 6H/KS 7D QS JS TS 9S 8S/4C JD/4D 2S 6D QH/JC 9D 5C/4H TC 5S 4S/5H 7S QD/7C JH/KC 9C 8D 3H/5D 3S 2H KD|- KH 8C TD|3 3 1 0');
INSERT INTO "seahaven_moves" VALUES(3,13,'KD2','QC 6C 6S AS TH 9H 8H 7H 6H/KS 7D QS JS TS 9S 8S//4D 2S 6D QH/JC 9D/4H TC 5S 4S/5H 7S QD/7C JH/KC 9C 8D 3H/5D 3S 2H KD|JD KH 8C TD|5 3 1 0');
INSERT INTO "seahaven_moves" VALUES(3,14,'QD2','QC 6C 6S AS TH 9H 8H 7H 6H/KS 7D QS JS TS 9S 8S/KD/4D 2S 6D QH/JC 9D/4H TC 5S 4S/5H 7S QD/7C JH/KC 9C 8D/5D 3S|JD KH 8C TD|5 3 3 0');
INSERT INTO "seahaven_moves" VALUES(3,15,'JD2','QC 6C 6S AS TH 9H 8H 7H 6H/KS 7D QS JS TS 9S 8S/KD QD/4D 2S 6D QH/JC 9D/4H TC 5S 4S/5H 7S/7C JH/KC 9C 8D/5D 3S|JD KH 8C TD|5 3 3 0');
INSERT INTO "seahaven_moves" VALUES(3,16,'TD2','QC 6C 6S AS TH 9H 8H 7H 6H/KS 7D QS JS TS 9S 8S/KD QD JD/4D 2S 6D QH/JC 9D/4H TC 5S 4S/5H 7S/7C JH/KC 9C 8D/5D 3S|- KH 8C TD|5 3 3 0');
INSERT INTO "seahaven_moves" VALUES(3,17,'9D2','QC 6C 6S AS TH 9H 8H 7H 6H/KS 7D QS JS TS 9S 8S/KD QD JD TD/4D 2S 6D QH/JC 9D/4H TC 5S 4S/5H 7S/7C JH/KC 9C 8D/5D 3S|- KH 8C -|5 3 3 0');
INSERT INTO "seahaven_moves" VALUES(3,18,'4Sc','QC 6C 6S AS TH 9H 8H 7H 6H/KS 7D QS JS TS 9S 8S/KD QD JD TD 9D/4D 2S 6D QH/JC/4H TC 5S 4S/5H 7S/7C JH/KC 9C 8D/5D 3S|- KH 8C -|5 3 3 0');
INSERT INTO "seahaven_moves" VALUES(3,19,'5Sc','QC 6C 6S AS TH 9H 8H 7H 6H/KS 7D QS JS TS 9S 8S/KD QD JD TD 9D/4D 2S 6D QH/JC/4H TC 5S/5H 7S/7C JH/KC 9C 8D/5D 3S|4S KH 8C -|5 3 3 0');
INSERT INTO "seahaven_moves" VALUES(3,20,'TC4','QC 6C 6S AS TH 9H 8H 7H 6H/KS 7D QS JS TS 9S 8S/KD QD JD TD 9D/4D 2S 6D QH/JC/4H TC/5H 7S/7C JH/KC 9C 8D/5D 3S|4S KH 8C 5S|5 3 3 0');
INSERT INTO "seahaven_moves" VALUES(3,21,'7S1','QC 6C 6S AS TH 9H 8H 7H 6H/KS 7D QS JS TS 9S 8S/KD QD JD TD 9D/4D 2S 6D QH/JC TC//5H 7S/7C JH/KC 9C 8D/5D 3S|4S KH 8C 5S|5 3 4 0');
INSERT INTO "seahaven_moves" VALUES(3,22,'6Dc','QC 6C 6S/KS 7D QS JS TS 9S 8S 7S/KD QD JD TD 9D/4D 2S 6D/JC TC///7C/KC 9C 8D/5D 3S|4S - 8C 5S|5 3 13 1');
INSERT INTO "seahaven_moves" VALUES(4,1,'THc','QC 6C 6S AS TH/KS 7D QS 9H 7H/4C JD AH 2C 8C/4D 2S 6D QH 9S/JC 9D 5C AD 8S/4H TC 5S 4S TS/5H 7S QD 3C 6H/7C JH AC JS TD/KC 9C 8D 3H 3D/5D 3S 2H KD 2D|- KH 8H -|0 0 0 0');
INSERT INTO "seahaven_moves" VALUES(5,1,'2Cc','JC AS 6S 9H 2C/3S 5D JD 6H TC/8S JH KD 7S 5C/5S QD 4C TS 9C/JS 7C 5H 6D 7H/KC 9D 7D TH 2S/AC AD 4H 9S 2D/TD 4S KS QC/QH 8D QS 2H 6C/3C 8H KH 4D 8C|- 3D 3H -|0 0 1 0');
INSERT INTO "seahaven_moves" VALUES(6,1,'QSc','JD 9S JS 4D 6D/2D 5S AS 7S 8S/9H AD AH 3S 8D/JC QC 3C TD QS/5D KH 4C 4S 6C/7H 3H 5C TH 3D/7C 2S TS 8H 8C/5H KS QH 2C TC/KD 9D 4H JH 6S/KC QD AC 7D 9C|- 2H 6H -|0 0 0 0');
CREATE TABLE seahaven_results (
	guild_id BIGINT NOT NULL, 
	variant TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	deal INTEGER NOT NULL, 
	best INTEGER NOT NULL, moves INTEGER, is_repeat BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_seahaven_results PRIMARY KEY (guild_id, variant, user_id, deal)
);
CREATE TABLE seahaven_shelves (
	game_id BIGINT NOT NULL, 
	revision INTEGER NOT NULL, 
	after_move INTEGER NOT NULL, 
	line TEXT NOT NULL, 
	CONSTRAINT pk_seahaven_shelves PRIMARY KEY (game_id, revision), 
	CONSTRAINT fk_seahaven_shelves_game_id FOREIGN KEY(game_id) REFERENCES seahaven_games (id) ON DELETE CASCADE
);
INSERT INTO "seahaven_shelves" VALUES(6,3,0,'8C9 6Dc 8Dc');
INSERT INTO "seahaven_shelves" VALUES(6,5,0,'9C7');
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
INSERT INTO "sevens_members" VALUES(1456074443980800015,1);
INSERT INTO "sevens_members" VALUES(1456074443980800016,1);
INSERT INTO "sevens_members" VALUES(1456074443980800017,1);
INSERT INTO "sevens_members" VALUES(1456074443980800018,1);
INSERT INTO "sevens_members" VALUES(1456074443980800015,2);
INSERT INTO "sevens_members" VALUES(1456074443980800016,2);
INSERT INTO "sevens_members" VALUES(1456074443980800016,3);
INSERT INTO "sevens_members" VALUES(1456074443980800017,3);
INSERT INTO "sevens_members" VALUES(1456074443980800018,3);
INSERT INTO "sevens_members" VALUES(1456074443980800019,3);
INSERT INTO "sevens_members" VALUES(1456074443980800015,3);
CREATE TABLE sevens_penalties (
	table_id BIGINT NOT NULL, 
	round INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	points INTEGER NOT NULL, 
	CONSTRAINT pk_sevens_penalties PRIMARY KEY (table_id, round, seat), 
	CONSTRAINT fk_sevens_penalties_table_id FOREIGN KEY(table_id) REFERENCES sevens_tables (id) ON DELETE CASCADE
);
INSERT INTO "sevens_penalties" VALUES(1,1,0,6);
INSERT INTO "sevens_penalties" VALUES(1,1,1,20);
INSERT INTO "sevens_penalties" VALUES(1,1,2,4);
INSERT INTO "sevens_penalties" VALUES(1,1,3,17);
INSERT INTO "sevens_penalties" VALUES(1,1,4,10);
INSERT INTO "sevens_penalties" VALUES(1,1,5,0);
INSERT INTO "sevens_penalties" VALUES(1,2,0,0);
INSERT INTO "sevens_penalties" VALUES(1,2,1,19);
INSERT INTO "sevens_penalties" VALUES(1,2,2,31);
INSERT INTO "sevens_penalties" VALUES(1,2,3,30);
INSERT INTO "sevens_penalties" VALUES(1,2,4,12);
INSERT INTO "sevens_penalties" VALUES(1,2,5,20);
CREATE TABLE sevens_results (
	table_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	place INTEGER NOT NULL, 
	total INTEGER NOT NULL, 
	rating INTEGER NOT NULL, 
	finished_at DOUBLE NOT NULL, walked_out BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_sevens_results PRIMARY KEY (table_id, user_id), 
	CONSTRAINT fk_sevens_results_table_id FOREIGN KEY(table_id) REFERENCES sevens_tables (id) ON DELETE CASCADE
);
CREATE TABLE sevens_rounds (
	table_id BIGINT NOT NULL, 
	number INTEGER NOT NULL, 
	record TEXT NOT NULL, 
	CONSTRAINT pk_sevens_rounds PRIMARY KEY (table_id, number), 
	CONSTRAINT fk_sevens_rounds_table_id FOREIGN KEY(table_id) REFERENCES sevens_tables (id) ON DELETE CASCADE
);
INSERT INTO "sevens_rounds" VALUES(1,1,'{"dealt":[["5C","AH","7H","TH","AD","5D","6D","9D","QS"],["2C","4C","TC","QC","4H","3D","4D","JD","AS"],["8C","KC","8H","KH","2D","2S","5S","6S","7S"],["AC","3C","3H","8D","KD","3S","9S","TS","KS"],["9C","JC","2H","6H","9H","TD","QD","4S"],["6C","7C","5H","JH","QH","7D","8S","JS"]],"history":[[5,"7D"],[0,"7H"],[1,null],[2,"8H"],[3,"8D"],[4,"6H"],[5,"5H"],[0,"6D"],[1,"4H"],[2,"7S"],[3,"3H"],[4,"2H"],[5,"8S"],[0,"AH"],[1,null],[2,"6S"],[3,"9S"],[4,"9H"],[5,"7C"],[0,"TH"],[1,null],[2,"8C"],[3,"TS"],[4,"9C"],[5,"JH"],[0,"5D"],[1,"TC"],[2,"5S"],[3,null],[4,"JC"],[5,"QH"],[0,"9D"],[1,"QC"],[2,"KC"],[3,null],[4,"TD"],[5,"JS"],[0,"QS"],[1,"4D"],[2,"KH"],[3,"KS"],[4,"4S"],[5,"6C"]],"opening_card":"7D","by_ai":[0,3,4,5,6,9,10,11,12,15,16,17,18,21,22,23,24,27,28,29,30,33,34,35,36,39,40,41,42],"by_auto":[]}');
INSERT INTO "sevens_rounds" VALUES(1,2,'{"dealt":[["AC","9C","3H","5H","6H","7D","8D","2S"],["6C","7C","7H","3D","9D","QD","5S","6S","9S"],["JC","QC","4H","QH","5D","KD","AS","3S","TS"],["3C","4C","2H","8H","JD","4S","7S","JS","KS"],["5C","AH","9H","TH","JH","AD","2D","4D","8S"],["2C","8C","TC","KC","KH","6D","TD","QS"]],"history":[[0,"7D"],[1,"7C"],[2,null],[3,"7S"],[4,"8S"],[5,"8C"],[0,"9C"],[1,"6C"],[2,null],[3,null],[4,"5C"],[5,"TC"],[0,"8D"],[1,"7H"],[2,"JC"],[3,"4C"],[4,null],[5,"6D"],[0,"6H"],[1,"9D"],[2,"QC"],[3,"8H"],[4,"9H"],[5,"KC"],[0,"5H"],[1,"6S"],[2,"4H"],[3,"3C"],[4,"TH"],[5,"2C"],[0,"AC"],[1,"5S"],[2,"5D"],[3,"4S"],[4,"4D"],[5,"TD"],[0,"3H"],[1,"3D"],[2,"3S"],[3,"2H"],[4,"2D"],[5,null],[0,"2S"]],"opening_card":"7D","by_ai":[3,4,5,9,10,11,15,16,17,21,22,23,27,28,29,33,34,35,39,40,41],"by_auto":[]}');
CREATE TABLE sevens_tables (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	revision INTEGER NOT NULL, 
	guild_id BIGINT NOT NULL, 
	is_open BOOLEAN NOT NULL, 
	state TEXT NOT NULL, 
	wake_at DOUBLE);
INSERT INTO "sevens_tables" VALUES(1,83,1456074443980800011,1,'{"match":{"rules":{"seats":6,"opening_card":"7D","target":100,"rounds":null,"is_stage":false},"seed":"known-seed-3","level":"medium","turn_seconds":86400,"opened_at":1767312060.5,"seats":[{"player":1456074443980800015,"name":"Ann","level":null,"missed":0,"away":false,"assisted":false,"own_cards":15,"ai_cards":0,"taken_from":null,"once_left":false},{"player":1456074443980800016,"name":"Bo","level":null,"missed":0,"away":false,"assisted":false,"own_cards":11,"ai_cards":0,"taken_from":null,"once_left":false},{"player":1456074443980800017,"name":"Cy","level":null,"missed":0,"away":false,"assisted":false,"own_cards":5,"ai_cards":0,"taken_from":"medium","once_left":false},{"player":null,"name":"","level":"medium","missed":0,"away":false,"assisted":false,"own_cards":0,"ai_cards":11,"taken_from":null,"once_left":false},{"player":null,"name":"","level":"medium","missed":0,"away":false,"assisted":false,"own_cards":0,"ai_cards":13,"taken_from":null,"once_left":false},{"player":null,"name":"","level":"medium","missed":0,"away":false,"assisted":false,"own_cards":0,"ai_cards":14,"taken_from":null,"once_left":false}],"host":1456074443980800015,"phase":{"round":{"dealt":[["AC","5H","JH","QH","4D","8D","3S","7S"],["TC","AD","5D","7D","9D","KD","2S","4S"],["2C","7C","9C","2H","3H","TH","TD","AS","KS"],["3C","6C","JC","7H","9H","2D","3D","6S","8S"],["8C","QC","4H","6H","6D","JD","5S","9S","TS"],["4C","5C","KC","AH","8H","KH","QD","JS","QS"]],"history":[[1,"7D"]],"opening_card":"7D","by_ai":[],"by_auto":[]},"vote":null,"undo_asked_for":null,"timed_out":false,"kind":"playing"},"penalties":[[6,20,4,17,10,0],[0,19,31,30,12,20]],"step":91,"clock":{"wait":"turn","step":91,"runs_from":1767312061.5,"spent":0.0,"has_reminded":false,"held":null},"knocks":[{"player":1456074443980800018,"name":"Di","answer":null}],"displaced":[]},"place":{"guild_id":1456074443980800011,"channel_id":1456074443980800014,"locale":"en","message_id":1456437085601792026,"has_bot":true},"news":[],"ping":{"channel_id":1456074443980800014,"message_id":1456437089796096029,"step":91},"rematch_id":null,"newcomers":[1456074443980800016,1456074443980800017,1456074443980800018,1456074443980800015],"taps":{"1456074443980800015":["89:next:",1767312061.5],"1456074443980800016":["90:card:3",1767312061.5],"1456074443980800017":["84:card:7",1767312061.5],"1456074443980800018":["0:join:",1767312061.5]},"ratings":{},"strengths":{},"stage":null}',1767355261.5);
INSERT INTO "sevens_tables" VALUES(2,22,1456074443980800011,1,'{"match":{"rules":{"seats":4,"opening_card":"7D","target":25,"rounds":null,"is_stage":false},"seed":"known-seed-4","level":"medium","turn_seconds":3600,"opened_at":1767312061.5,"seats":[{"player":1456074443980800015,"name":"Ann","level":null,"missed":0,"away":false,"assisted":false,"own_cards":0,"ai_cards":0,"taken_from":null,"once_left":false},{"player":1456074443980800016,"name":"Bo","level":null,"missed":0,"away":false,"assisted":false,"own_cards":0,"ai_cards":0,"taken_from":null,"once_left":false},{"player":null,"name":"","level":"medium","missed":0,"away":false,"assisted":false,"own_cards":0,"ai_cards":0,"taken_from":null,"once_left":false},{"player":null,"name":"","level":"medium","missed":0,"away":false,"assisted":false,"own_cards":0,"ai_cards":0,"taken_from":null,"once_left":false}],"host":1456074443980800015,"phase":{"round":{"dealt":[["6C","8C","QC","AH","2H","4H","7H","8H","3D","2S","4S","5S","6S"],["2C","5C","TC","JC","KC","JH","QH","2D","6D","8D","AS","3S","7S"],["3C","4C","6H","KH","AD","4D","7D","9D","JD","8S","TS","QS","KS"],["AC","7C","9C","3H","5H","9H","TH","5D","TD","QD","KD","9S","JS"]],"history":[[2,"7D"],[3,"7C"],[0,"6C"],[1,"5C"],[2,"4C"],[3,null],[0,"8C"],[1,"6D"],[2,"3C"],[3,"9C"],[0,"7H"],[1,"2C"],[2,"6H"],[3,"5H"],[0,"4H"],[1,"TC"],[2,null],[3,"AC"],[0,"8H"]],"opening_card":"7D","by_ai":[0,1,4,5,8,9,12,13,16,17],"by_auto":[]},"vote":null,"undo_asked_for":null,"timed_out":false,"kind":"playing"},"penalties":[],"step":21,"clock":{"wait":"turn","step":21,"runs_from":1767312062.5,"spent":0.0,"has_reminded":false,"held":null},"knocks":[],"displaced":[]},"place":{"guild_id":1456074443980800011,"channel_id":1456074443980800014,"locale":"en","message_id":1456437089796096033,"has_bot":true},"news":[],"ping":{"channel_id":1456074443980800014,"message_id":1456437093990400002,"step":21},"rematch_id":null,"newcomers":[],"taps":{"1456074443980800015":["20:card:7",1767312062.5],"1456074443980800016":["17:card:2",1767312061.5]},"ratings":{},"strengths":{},"stage":null}',1767313862.5);
INSERT INTO "sevens_tables" VALUES(3,9,1456074443980800011,1,'{"match":{"rules":{"seats":5,"opening_card":"7D","target":null,"rounds":3,"is_stage":true},"seed":"known-seed-6","level":"medium","turn_seconds":60,"opened_at":1767312062.5,"seats":[{"player":1456074443980800018,"name":"Di","level":null,"missed":0,"away":false,"assisted":false,"own_cards":0,"ai_cards":0,"taken_from":null,"once_left":false},{"player":1456074443980800016,"name":"Bo","level":null,"missed":0,"away":false,"assisted":false,"own_cards":0,"ai_cards":0,"taken_from":null,"once_left":false},{"player":1456074443980800017,"name":"Cy","level":null,"missed":0,"away":false,"assisted":false,"own_cards":0,"ai_cards":0,"taken_from":null,"once_left":false},{"player":1456074443980800015,"name":"Ann","level":null,"missed":0,"away":false,"assisted":false,"own_cards":0,"ai_cards":0,"taken_from":null,"once_left":false},{"player":1456074443980800019,"name":"Ed","level":null,"missed":0,"away":false,"assisted":false,"own_cards":0,"ai_cards":0,"taken_from":null,"once_left":false}],"host":1456074443980800018,"phase":{"round":{"dealt":[["7C","9C","QC","2H","5H","JH","QH","4D","6D","2S","JS"],["6C","TC","JC","AH","6H","9H","AD","2D","3D","JD","TS"],["3C","4C","8C","KC","4H","KH","3S","4S","QS","KS"],["AC","2C","5C","3H","7H","5D","7D","KD","6S","9S"],["8H","TH","8D","9D","TD","QD","AS","5S","7S","8S"]],"history":[[3,"7D"],[4,"8D"],[0,"7C"],[1,"6C"],[2,"8C"],[3,"5C"],[4,"9D"]],"opening_card":"7D","by_ai":[],"by_auto":[]},"vote":null,"undo_asked_for":null,"timed_out":false,"kind":"playing"},"penalties":[],"step":8,"clock":{"wait":"turn","step":8,"runs_from":1767312062.5,"spent":0.0,"has_reminded":false,"held":null},"knocks":[],"displaced":[]},"place":{"guild_id":1456074443980800011,"channel_id":1456437093990400011,"locale":"en","message_id":1456437093990400014,"has_bot":true},"news":[],"ping":{"channel_id":1456437093990400011,"message_id":1456437093990400015,"step":11},"rematch_id":null,"newcomers":[1456074443980800019],"taps":{"1456074443980800015":["6:card:2",1767312062.5],"1456074443980800019":["7:card:3",1767312062.5],"1456074443980800018":["3:card:0",1767312062.5],"1456074443980800016":["4:card:0",1767312062.5],"1456074443980800017":["5:card:2",1767312062.5]},"ratings":{},"strengths":{},"stage":{"night_id":2,"channel_id":1456074443980800014,"stage":1,"stages":2,"number":0}}',1767312092.5);
CREATE TABLE shared_pages (
	message_id BIGINT NOT NULL, 
	page INTEGER NOT NULL, 
	shared_at DOUBLE NOT NULL, 
	CONSTRAINT pk_shared_pages PRIMARY KEY (message_id, page)
);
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
INSERT INTO "standings" VALUES(1456074443980800011,'daily:2026-01-01',1456074443980800015,'Ann',0,14000000000,'{"won":true,"gave_up":false,"assisted":false,"moves":14,"seconds":0}');
INSERT INTO "standings" VALUES(1456074443980800011,'days:2026-W01',1456074443980800015,'Ann',0,-10000000000001,'{"won":1,"won_unassisted":1,"given_up":0,"over_par":0}');
INSERT INTO "standings" VALUES(1456074443980800011,'days:2026-01',1456074443980800015,'Ann',0,-10000000000001,'{"won":1,"won_unassisted":1,"given_up":0,"over_par":0}');
INSERT INTO "standings" VALUES(1456074443980800011,'days:all',1456074443980800015,'Ann',0,-10000000000001,'{"won":1,"won_unassisted":1,"given_up":0,"over_par":0}');
INSERT INTO "standings" VALUES(1456074443980800011,'daily:2026-01-01',1456074443980800016,'Bo',0,14000000000,'{"won":true,"gave_up":false,"assisted":false,"moves":14,"seconds":0}');
INSERT INTO "standings" VALUES(1456074443980800011,'days:2026-W01',1456074443980800016,'Bo',0,-20000000000002,'{"won":2,"won_unassisted":2,"given_up":0,"over_par":0}');
INSERT INTO "standings" VALUES(1456074443980800011,'days:2026-01',1456074443980800016,'Bo',0,-20000000000002,'{"won":2,"won_unassisted":2,"given_up":0,"over_par":0}');
INSERT INTO "standings" VALUES(1456074443980800011,'days:all',1456074443980800016,'Bo',0,-20000000000002,'{"won":2,"won_unassisted":2,"given_up":0,"over_par":0}');
INSERT INTO "standings" VALUES(1456074443980800011,'daily:2026-01-02',1456074443980800016,'Bo',0,22000000000,'{"won":true,"gave_up":false,"assisted":false,"moves":22,"seconds":0}');
INSERT INTO "standings" VALUES(1456074443980800011,'daily:2026-01-02',1456074443980800015,'Ann',0,NULL,'{"won":false,"gave_up":false,"assisted":false,"moves":0,"seconds":0}');
CREATE TABLE synced_commands (
	application_id BIGINT NOT NULL, 
	digest TEXT NOT NULL, 
	CONSTRAINT pk_synced_commands PRIMARY KEY (application_id)
);
INSERT INTO "synced_commands" VALUES(1456074443980800000,'d9532a3b22e33f30c3b512ed73b320f414e0ec4820abfc3a667dde8f0eb54ce2');
CREATE TABLE time_zones (
	guild_id BIGINT NOT NULL, 
	zone TEXT NOT NULL, 
	CONSTRAINT pk_time_zones PRIMARY KEY (guild_id)
);
INSERT INTO "time_zones" VALUES(1456074443980800011,'Europe/Copenhagen');
CREATE INDEX ix_seahaven_games_user_id_status ON seahaven_games (user_id, status);
CREATE INDEX ix_seahaven_results_user_id ON seahaven_results (user_id);
CREATE INDEX ix_sevens_tables_guild_id_is_open ON sevens_tables (guild_id, is_open);
CREATE INDEX ix_sevens_tables_wake_at ON sevens_tables (wake_at);
CREATE INDEX ix_standings_guild_id_board_hidden_order_key_user_id ON standings (guild_id, board, hidden, order_key, user_id);
CREATE INDEX ix_standings_user_id_board ON standings (user_id, board);
CREATE INDEX ix_sevens_members_table_id ON sevens_members (table_id);
CREATE INDEX ix_sevens_results_guild_id_user_id_finished_at ON sevens_results (guild_id, user_id, finished_at);
CREATE INDEX ix_sevens_results_user_id ON sevens_results (user_id);
CREATE INDEX ix_shared_pages_shared_at ON shared_pages (shared_at);
CREATE INDEX ix_damaged_rows_user_id ON damaged_rows (user_id);
CREATE INDEX ix_nights_guild_id_is_open ON nights (guild_id, is_open);
CREATE INDEX ix_nights_wake_at ON nights (wake_at);
CREATE INDEX ix_night_members_night_id ON night_members (night_id);
CREATE INDEX ix_seahaven_games_user_id_id ON seahaven_games (user_id, id);
CREATE INDEX ix_daily_posts_due_at ON daily_posts (due_at);
CREATE INDEX ix_seahaven_games_user_id_variant_deal ON seahaven_games (user_id, variant, deal);
CREATE INDEX ix_seahaven_results_guild_id_variant_deal ON seahaven_results (guild_id, variant, deal);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('seahaven_games',6);
INSERT INTO "sqlite_sequence" VALUES('nights',2);
INSERT INTO "sqlite_sequence" VALUES('sevens_tables',3);
COMMIT;
