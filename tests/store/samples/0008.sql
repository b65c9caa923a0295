BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0008');
CREATE TABLE events (
	session_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	time DOUBLE NOT NULL, 
	kind TEXT NOT NULL, 
	seat INTEGER, 
	request_id TEXT, 
	data TEXT NOT NULL, version TEXT DEFAULT '0.1.0' NOT NULL, 
	CONSTRAINT pk_events PRIMARY KEY (session_id, number), 
	CONSTRAINT fk_events_session_id FOREIGN KEY(session_id) REFERENCES sessions (id), 
	CONSTRAINT uq_events_session_id_request_id UNIQUE (session_id, request_id)
);
INSERT INTO "events" VALUES('54481a05a788',1,1.79908088157654380795e+09,'opened',NULL,NULL,'{"kind":"opened","turns":{"count":1,"discount":1.0,"stop_probability":0.0},"asking":null}','0.2.0');
INSERT INTO "events" VALUES('54481a05a788',2,1.79908088157654380795e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":1,"starts":[24,24]}','0.2.0');
INSERT INTO "events" VALUES('54481a05a788',3,1.799080881703758955e+09,'demonstrated',0,NULL,'{"kind":"demonstrated","seat":0,"trajectory":{"states":[24,18,18,18,18,18,18,18,18,18],"actions":[1,0,0,3,0,0,0,3,3]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('54481a05a788',4,1.799080881703758955e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[24,25,19,13,7,7,7,7,7,7],"actions":[4,1,1,1,0,0,0,0,0]},"by":"best-response"}','0.2.0');
INSERT INTO "events" VALUES('54481a05a788',5,1.799080881703758955e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":1,"stopped":false}','0.2.0');
INSERT INTO "events" VALUES('54481a05a788',6,1.799080881703758955e+09,'round_decided',NULL,NULL,'{"kind":"round_decided","round":1,"outcome":{"recovered_weights":[0.3529085297431531,0.8238709163743191,0.5611984866777577],"recovered_reward":[0.8238709163743191,3.385719765543868,0.0,0.0,0.0,0.0,0.0,3.385719765543868,0.0,0.0,0.0,0.0,0.0,0.0,0.0,2.353558892234944,2.353558892234944,0.0,2.507466376407592,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0],"expected_features":[6.0,19.0,9.0],"robot_trajectory":{"states":[24,18,12,6,7,7,1,1,1,1],"actions":[1,1,1,4,0,1,1,1,0]},"returns":[{"demonstration_return":63.0,"robot_return":37.0,"normalised_return":0.5873015873015873,"payoff":37.0,"recovered_weights":[],"estimates":null},{"demonstration_return":54.0,"robot_return":59.0,"normalised_return":1.0,"payoff":59.0,"recovered_weights":[],"estimates":null}],"welfare":{"utilitarian":96.0,"egalitarian":37.0,"best_utilitarian":108.0},"regret":0.0877051385525962,"stopped_after_turn":null,"given_the_stop":false,"reasons":null}}','0.2.0');
INSERT INTO "events" VALUES('54481a05a788',7,1.799080881703758955e+09,'ended',NULL,NULL,'{"kind":"ended","status":"finished","reason":""}','0.2.0');
INSERT INTO "events" VALUES('d265c8816a2c',1,1.79908088349298024176e+09,'opened',NULL,NULL,'{"kind":"opened","turns":{"count":4,"discount":0.9,"stop_probability":0.1591035847462855},"asking":null}','0.2.0');
INSERT INTO "events" VALUES('d265c8816a2c',2,1.79908088349298024176e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":1,"starts":[0,0,0]}','0.2.0');
INSERT INTO "events" VALUES('d265c8816a2c',3,1.79908088353536486621e+09,'demonstrated',0,NULL,'{"kind":"demonstrated","seat":0,"trajectory":{"states":[0],"actions":[0]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('d265c8816a2c',4,1.79908088353536486621e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[0],"actions":[1]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('d265c8816a2c',5,1.79908088353536486621e+09,'demonstrated',2,NULL,'{"kind":"demonstrated","seat":2,"trajectory":{"states":[0],"actions":[3]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('d265c8816a2c',6,1.79908088353536486621e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":1,"stopped":false}','0.2.0');
INSERT INTO "events" VALUES('d265c8816a2c',7,1.79908088353536486621e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":2,"starts":[0,0,0]}','0.2.0');
INSERT INTO "events" VALUES('d265c8816a2c',8,1.79908088353536486621e+09,'demonstrated',0,NULL,'{"kind":"demonstrated","seat":0,"trajectory":{"states":[0],"actions":[1]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('d265c8816a2c',9,1.79908088353536486621e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[0],"actions":[2]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('d265c8816a2c',10,1.79908088353536486621e+09,'demonstrated',2,NULL,'{"kind":"demonstrated","seat":2,"trajectory":{"states":[0],"actions":[1]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('d265c8816a2c',11,1.79908088353536486621e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":2,"stopped":false}','0.2.0');
INSERT INTO "events" VALUES('d265c8816a2c',12,1.79908088353536486621e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":3,"starts":[0,0,0]}','0.2.0');
INSERT INTO "events" VALUES('d265c8816a2c',13,1.79908088353536486621e+09,'demonstrated',0,NULL,'{"kind":"demonstrated","seat":0,"trajectory":{"states":[0],"actions":[2]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('d265c8816a2c',14,1.79908088353536486621e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[0],"actions":[3]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('d265c8816a2c',15,1.79908088353536486621e+09,'demonstrated',2,NULL,'{"kind":"demonstrated","seat":2,"trajectory":{"states":[0],"actions":[0]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('d265c8816a2c',16,1.79908088353536486621e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":3,"stopped":false}','0.2.0');
INSERT INTO "events" VALUES('d265c8816a2c',17,1.79908088353536486621e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":4,"starts":[0,0,0]}','0.2.0');
INSERT INTO "events" VALUES('d265c8816a2c',18,1.79908088353536486621e+09,'demonstrated',0,NULL,'{"kind":"demonstrated","seat":0,"trajectory":{"states":[0],"actions":[3]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('d265c8816a2c',19,1.79908088353536486621e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[0],"actions":[0]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('d265c8816a2c',20,1.79908088353536486621e+09,'demonstrated',2,NULL,'{"kind":"demonstrated","seat":2,"trajectory":{"states":[0],"actions":[2]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('d265c8816a2c',21,1.79908088353536486621e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":4,"stopped":false}','0.2.0');
INSERT INTO "events" VALUES('d265c8816a2c',22,1.79908088353536486621e+09,'round_decided',NULL,NULL,'{"kind":"round_decided","round":1,"outcome":{"recovered_weights":[],"recovered_reward":[],"expected_features":[0.25166666666666665,0.28500000000000003,0.21166666666666667,0.25166666666666665],"robot_trajectory":{"states":[0],"actions":[3]},"returns":[{"demonstration_return":0.9543185020108895,"robot_return":0.253,"normalised_return":0.29764705882352943,"payoff":1.2073185020108896,"recovered_weights":[],"estimates":null},{"demonstration_return":0.808071493995196,"robot_return":0.251,"normalised_return":0.6275,"payoff":1.059071493995196,"recovered_weights":[],"estimates":null},{"demonstration_return":0.8843176813946132,"robot_return":0.26166666666666666,"normalised_return":0.4361111111111111,"payoff":1.14598434806128,"recovered_weights":[],"estimates":null}],"welfare":{"utilitarian":0.7656666666666667,"egalitarian":0.251,"best_utilitarian":0.95},"regret":0.08791394335511982,"stopped_after_turn":null,"given_the_stop":false,"reasons":null}}','0.2.0');
INSERT INTO "events" VALUES('d265c8816a2c',23,1.79908088353536486621e+09,'ended',NULL,NULL,'{"kind":"ended","status":"finished","reason":""}','0.2.0');
INSERT INTO "events" VALUES('486b8009245c',1,1.79908088503003311163e+09,'opened',NULL,NULL,'{"kind":"opened","turns":{"count":1,"discount":1.0,"stop_probability":0.0},"asking":null}','0.2.0');
INSERT INTO "events" VALUES('486b8009245c',2,1.79908088503003311163e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":1,"starts":[1,0,0]}','0.2.0');
INSERT INTO "events" VALUES('486b8009245c',3,1.79908088509828066828e+09,'demonstrated',0,NULL,'{"kind":"demonstrated","seat":0,"trajectory":{"states":[1,0,1,0,0,1,0,0],"actions":[2,1,2,1,1,2,1,1]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('486b8009245c',4,1.79908088509828066828e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[0,0,0,0,0,0,1,0],"actions":[0,0,0,0,0,0,2,0]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('486b8009245c',5,1.79908088509828066828e+09,'demonstrated',2,NULL,'{"kind":"demonstrated","seat":2,"trajectory":{"states":[0,0,0,1,0,0,0,0],"actions":[1,1,1,2,0,1,1,1]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('486b8009245c',6,1.79908088509828066828e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":1,"stopped":false}','0.2.0');
INSERT INTO "events" VALUES('486b8009245c',7,1.79908088509828066828e+09,'round_decided',NULL,NULL,'{"kind":"round_decided","round":1,"outcome":{"recovered_weights":[1.0941914599927154,-0.6122838185592838,0.04188376401986585],"recovered_reward":[4.24638966284501,2.5399143842930103,0.8334391057410109,0.4188376401986585,0.0],"expected_features":[27.6790625,10.879687500000001,4.2225],"robot_trajectory":{"states":[0,0,1,0,1,0,0,0],"actions":[1,1,2,1,2,0,1,1]},"returns":[{"demonstration_return":25.0,"robot_return":27.6790625,"normalised_return":0.9596156033824302,"payoff":40.1790625,"recovered_weights":[],"estimates":null},{"demonstration_return":4.2,"robot_return":-5.343875000000001,"normalised_return":0.43114481304866614,"payoff":-3.2438750000000005,"recovered_weights":[],"estimates":null},{"demonstration_return":14.5,"robot_return":9.61703125,"normalised_return":0.9456260681371293,"payoff":16.86703125,"recovered_weights":[],"estimates":null}],"welfare":{"utilitarian":31.95221875,"egalitarian":-5.343875000000001,"best_utilitarian":33.326108608000006},"regret":0.06949361475561189,"stopped_after_turn":null,"given_the_stop":false,"reasons":null}}','0.2.0');
INSERT INTO "events" VALUES('486b8009245c',8,1.79908088509828066828e+09,'ended',NULL,NULL,'{"kind":"ended","status":"finished","reason":""}','0.2.0');
INSERT INTO "events" VALUES('fc2dee55d98a',1,1.79908088689004230491e+09,'opened',NULL,NULL,'{"kind":"opened","turns":{"count":1,"discount":1.0,"stop_probability":0.0},"asking":{"count":4,"feedback":[{"world":0,"start":null,"paths":[],"share":0.25,"options":[]},{"world":1,"start":null,"paths":[],"share":0.25,"options":[]},{"world":0,"start":null,"paths":[{"states":[1,4,4,4],"actions":[2,2,0]},{"states":[1,0,0,0],"actions":[3,0,0]}],"share":0.25,"options":[]},{"world":0,"start":null,"paths":[{"states":[1,2,5,5],"actions":[4,2,4]},{"states":[1,1,1,4],"actions":[1,1,2]}],"share":0.25,"options":[]}],"adaptive":false}}','0.2.0');
INSERT INTO "events" VALUES('fc2dee55d98a',2,1.79908088689004230491e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":1,"starts":[]}','0.2.0');
INSERT INTO "events" VALUES('fc2dee55d98a',3,1.79908088713040971752e+09,'asked',0,NULL,'{"kind":"asked","seat":0,"question":{"world":0,"start":null,"paths":[],"share":0.25,"options":[]},"start":1}','0.2.0');
INSERT INTO "events" VALUES('fc2dee55d98a',4,1.79908088713040971752e+09,'demonstrated',0,NULL,'{"kind":"demonstrated","seat":0,"trajectory":{"states":[1,0,0,0],"actions":[3,0,0]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('fc2dee55d98a',5,1.79908088713040971752e+09,'asked',0,NULL,'{"kind":"asked","seat":0,"question":{"world":1,"start":null,"paths":[],"share":0.25,"options":[]},"start":1}','0.2.0');
INSERT INTO "events" VALUES('fc2dee55d98a',6,1.79908088713040971752e+09,'demonstrated',0,NULL,'{"kind":"demonstrated","seat":0,"trajectory":{"states":[1,4,4],"actions":[2,2]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('fc2dee55d98a',7,1.79908088713040971752e+09,'asked',0,NULL,'{"kind":"asked","seat":0,"question":{"world":0,"start":null,"paths":[{"states":[1,4,4,4],"actions":[2,2,0]},{"states":[1,0,0,0],"actions":[3,0,0]}],"share":0.25,"options":[]},"start":0}','0.2.0');
INSERT INTO "events" VALUES('fc2dee55d98a',8,1.79908088713040971752e+09,'demonstrated',0,NULL,'{"kind":"demonstrated","seat":0,"trajectory":{"states":[0],"actions":[1]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('fc2dee55d98a',9,1.79908088713040971752e+09,'asked',0,NULL,'{"kind":"asked","seat":0,"question":{"world":0,"start":null,"paths":[{"states":[1,2,5,5],"actions":[4,2,4]},{"states":[1,1,1,4],"actions":[1,1,2]}],"share":0.25,"options":[]},"start":0}','0.2.0');
INSERT INTO "events" VALUES('fc2dee55d98a',10,1.79908088713040971752e+09,'demonstrated',0,NULL,'{"kind":"demonstrated","seat":0,"trajectory":{"states":[0],"actions":[0]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('fc2dee55d98a',11,1.79908088713040971752e+09,'submitted',0,NULL,'{"kind":"submitted","seat":0}','0.2.0');
INSERT INTO "events" VALUES('fc2dee55d98a',12,1.79908088713040971752e+09,'asked',1,NULL,'{"kind":"asked","seat":1,"question":{"world":0,"start":null,"paths":[],"share":0.25,"options":[]},"start":1}','0.2.0');
INSERT INTO "events" VALUES('fc2dee55d98a',13,1.79908088713040971752e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[1,2,5,5],"actions":[4,2,0]},"by":"best-response"}','0.2.0');
INSERT INTO "events" VALUES('fc2dee55d98a',14,1.79908088713040971752e+09,'asked',1,NULL,'{"kind":"asked","seat":1,"question":{"world":1,"start":null,"paths":[],"share":0.25,"options":[]},"start":1}','0.2.0');
INSERT INTO "events" VALUES('fc2dee55d98a',15,1.79908088713040971752e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[1,0,0],"actions":[3,0]},"by":"best-response"}','0.2.0');
INSERT INTO "events" VALUES('fc2dee55d98a',16,1.79908088713040971752e+09,'asked',1,NULL,'{"kind":"asked","seat":1,"question":{"world":0,"start":null,"paths":[{"states":[1,4,4,4],"actions":[2,2,0]},{"states":[1,0,0,0],"actions":[3,0,0]}],"share":0.25,"options":[]},"start":0}','0.2.0');
INSERT INTO "events" VALUES('fc2dee55d98a',17,1.79908088713040971752e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[0],"actions":[1]},"by":"best-response"}','0.2.0');
INSERT INTO "events" VALUES('fc2dee55d98a',18,1.79908088713040971752e+09,'asked',1,NULL,'{"kind":"asked","seat":1,"question":{"world":0,"start":null,"paths":[{"states":[1,2,5,5],"actions":[4,2,4]},{"states":[1,1,1,4],"actions":[1,1,2]}],"share":0.25,"options":[]},"start":0}','0.2.0');
INSERT INTO "events" VALUES('fc2dee55d98a',19,1.79908088713040971752e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[0],"actions":[0]},"by":"best-response"}','0.2.0');
INSERT INTO "events" VALUES('fc2dee55d98a',20,1.79908088713040971752e+09,'submitted',1,NULL,'{"kind":"submitted","seat":1}','0.2.0');
INSERT INTO "events" VALUES('fc2dee55d98a',21,1.79908088713040971752e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":1,"stopped":false}','0.2.0');
INSERT INTO "events" VALUES('fc2dee55d98a',22,1.79908088713040971752e+09,'round_decided',NULL,NULL,'{"kind":"round_decided","round":1,"outcome":{"recovered_weights":[0.741720622848874,0.6086471374921214,0.8616846794660283],"recovered_reward":[3.1937011758902063,0.0,0.0,0.0,3.0868465480126503,0.0,0.0,0.0,0.0,0.0,3.4293467147912664,0.0,0.0,0.0,2.7007355206819907],"expected_features":[5.0,15.0,5.0],"robot_trajectory":{"states":[6,5,10,10,10,10,10],"actions":[3,2,0,0,2,2]},"returns":[{"demonstration_return":17.0,"robot_return":25.0,"normalised_return":0.7142857142857143,"payoff":29.25,"recovered_weights":[],"estimates":null},{"demonstration_return":16.575,"robot_return":37.5,"normalised_return":1.0,"payoff":41.64375,"recovered_weights":[],"estimates":null}],"welfare":{"utilitarian":62.5,"egalitarian":25.0,"best_utilitarian":62.50000000000001},"regret":0.0,"stopped_after_turn":null,"given_the_stop":false,"reasons":null}}','0.2.0');
INSERT INTO "events" VALUES('fc2dee55d98a',23,1.79908088713040971752e+09,'ended',NULL,NULL,'{"kind":"ended","status":"finished","reason":""}','0.2.0');
INSERT INTO "events" VALUES('b7c25bb3b8ad',1,1.79908088869311928747e+09,'opened',NULL,NULL,'{"kind":"opened","turns":{"count":1,"discount":1.0,"stop_probability":0.0},"asking":{"count":1,"feedback":[{"world":0,"start":null,"paths":[],"share":1.0,"options":[]}],"adaptive":false}}','0.2.0');
INSERT INTO "events" VALUES('b7c25bb3b8ad',2,1.79908088869311928747e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":1,"starts":[]}','0.2.0');
INSERT INTO "events" VALUES('b7c25bb3b8ad',3,1.79908088883019518858e+09,'recorded',0,NULL,'{"kind":"recorded","seat":0,"answers":[{"states":[0,1,2,3],"actions":[4,4,4],"question":{"world":0,"start":null,"paths":[],"share":0.5,"options":[]}},{"states":[1,2,3],"actions":[4,4],"question":{"world":0,"start":1,"paths":[],"share":0.5,"options":[]}}]}','0.2.0');
INSERT INTO "events" VALUES('b7c25bb3b8ad',4,1.79908088883019518858e+09,'recorded',1,NULL,'{"kind":"recorded","seat":1,"answers":[{"states":[0,1,0],"actions":[4,3],"question":{"world":0,"start":null,"paths":[],"share":1.0,"options":[]}}]}','0.2.0');
INSERT INTO "events" VALUES('b7c25bb3b8ad',5,1.79908088883019518858e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":1,"stopped":false}','0.2.0');
INSERT INTO "events" VALUES('b7c25bb3b8ad',6,1.79908088883019518858e+09,'round_decided',NULL,NULL,'{"kind":"round_decided","round":1,"outcome":{"recovered_weights":[-3.1354740781516712,-4.667233052313724],"recovered_reward":[-3.1354740781516712,-3.1354740781516712,-3.1354740781516712,-4.667233052313724,0.0],"expected_features":[3.0,1.0],"robot_trajectory":{"states":[0,1,2,3],"actions":[4,4,4]},"returns":[{"demonstration_return":null,"robot_return":null,"normalised_return":null,"payoff":null,"recovered_weights":[],"estimates":{"answers":2,"unfinished_paths":0,"weights":[-4.151652428220745,0.32589245973666164],"weights_low":[-11.773749708363447,-53.7893356033632],"weights_high":[3.4704448519219566,54.44112052283653],"undetermined":[],"rationality":null,"optimal_share":null}},{"demonstration_return":null,"robot_return":null,"normalised_return":null,"payoff":null,"recovered_weights":[],"estimates":{"answers":1,"unfinished_paths":1,"weights":[0.3989596789487171,-2.209729953994072],"weights_low":[-17.576214119131834,-42.25089205795347],"weights_high":[18.374133477029268,37.83143214996533],"undetermined":[],"rationality":null,"optimal_share":null}}],"welfare":null,"regret":null,"stopped_after_turn":null,"given_the_stop":false,"reasons":null}}','0.2.0');
INSERT INTO "events" VALUES('b7c25bb3b8ad',7,1.79908088883019518858e+09,'ended',NULL,NULL,'{"kind":"ended","status":"finished","reason":""}','0.2.0');
INSERT INTO "events" VALUES('a8dcc0704d43',1,1.79908088955395841597e+09,'opened',NULL,NULL,'{"kind":"opened","turns":{"count":1,"discount":1.0,"stop_probability":0.0},"asking":null}','0.2.0');
INSERT INTO "events" VALUES('a8dcc0704d43',2,1.79908088955395841597e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":1,"starts":[14,14,14]}','0.2.0');
INSERT INTO "events" VALUES('a8dcc0704d43',3,1.79908088958857274048e+09,'moved',0,'0:abbd8c96d184a84d1eb44367d96d08dd','{"kind":"moved","seat":0,"action":1,"state":8,"by":"sample"}','0.2.0');
INSERT INTO "events" VALUES('16198c37ce18',1,1.79908090013050174713e+09,'opened',NULL,NULL,'{"kind":"opened","turns":{"count":1,"discount":1.0,"stop_probability":0.0},"asking":null}','0.2.0');
INSERT INTO "events" VALUES('16198c37ce18',2,1.79908090013050174713e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":1,"starts":[12,12,12]}','0.2.0');
INSERT INTO "events" VALUES('4b6cecdc989d',1,1.79908090016369915003e+09,'opened',NULL,NULL,'{"kind":"opened","turns":{"count":1,"discount":1.0,"stop_probability":0.0},"asking":null}','0.2.0');
INSERT INTO "events" VALUES('4b6cecdc989d',2,1.79908090016369915003e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":1,"starts":[12,12,12]}','0.2.0');
INSERT INTO "events" VALUES('16198c37ce18',3,1.7990809002139167786e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[12,7,6,1,1,1,6],"actions":[1,3,1,1,0,2]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('16198c37ce18',4,1.7990809002139167786e+09,'demonstrated',2,NULL,'{"kind":"demonstrated","seat":2,"trajectory":{"states":[12,17,18,18,18,18,23],"actions":[2,4,0,0,0,2]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('4b6cecdc989d',3,1.79908090026878786089e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[12,11,6,1,1,6,6],"actions":[3,1,1,1,2,0]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('4b6cecdc989d',4,1.79908090026878786089e+09,'demonstrated',2,NULL,'{"kind":"demonstrated","seat":2,"trajectory":{"states":[12,13,8,9,9,9,9],"actions":[4,1,4,4,4,0]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('16198c37ce18',5,1.79908090028575634957e+09,'joined',0,NULL,'{"kind":"joined","seat":0}','0.2.0');
INSERT INTO "events" VALUES('5feb76007e0b',1,1.79908090031176257136e+09,'opened',NULL,NULL,'{"kind":"opened","turns":{"count":1,"discount":1.0,"stop_probability":0.0},"asking":null}','0.2.0');
INSERT INTO "events" VALUES('5feb76007e0b',2,1.79908090031176257136e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":1,"starts":[12,12,12]}','0.2.0');
INSERT INTO "events" VALUES('5feb76007e0b',3,1.79908090044196987151e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[12,17,18,18,18,18,18],"actions":[2,4,0,0,0,0]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('5feb76007e0b',4,1.79908090044196987151e+09,'demonstrated',2,NULL,'{"kind":"demonstrated","seat":2,"trajectory":{"states":[12,11,6,6,6,1,1],"actions":[3,1,0,0,1,1]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('4b6cecdc989d',5,1.7990809004424390793e+09,'joined',0,NULL,'{"kind":"joined","seat":0}','0.2.0');
INSERT INTO "events" VALUES('16198c37ce18',6,1.79908090044424414637e+09,'demonstrated',0,'0:295000bef1b75ce6e8136aeed2f4e0c3','{"kind":"demonstrated","seat":0,"trajectory":{"states":[12,13,18,23,18,18,18],"actions":[4,2,2,1,0,0]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('5feb76007e0b',5,1.79908090049775648121e+09,'joined',0,NULL,'{"kind":"joined","seat":0}','0.2.0');
INSERT INTO "events" VALUES('16198c37ce18',7,1.79908090055762934691e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":1,"stopped":false}','0.2.0');
INSERT INTO "events" VALUES('16198c37ce18',8,1.79908090055762934691e+09,'round_decided',NULL,NULL,'{"kind":"round_decided","round":1,"outcome":{"recovered_weights":[1.15030536376331,0.5958907152014915,0.36911068426021526],"recovered_reward":[0.5958907152014915,3.3070881936279997,0.0,0.0,0.0,0.0,3.3070881936279997,0.0,0.0,1.7032227679821372,0.0,0.0,0.0,0.0,0.0,1.7032227679821372,0.0,0.0,3.45091609128993,0.0,0.0,0.0,0.0,3.45091609128993,0.5958907152014915],"expected_features":[15.0,0.0,0.0],"robot_trajectory":{"states":[12,13,18,18,18,18,23],"actions":[4,2,0,0,0,2]},"returns":[{"demonstration_return":30.0,"robot_return":30.0,"normalised_return":1.0,"payoff":30.0,"recovered_weights":[],"estimates":null},{"demonstration_return":30.0,"robot_return":15.0,"normalised_return":0.5588235294117647,"payoff":15.0,"recovered_weights":[],"estimates":null},{"demonstration_return":30.0,"robot_return":30.0,"normalised_return":1.0,"payoff":30.0,"recovered_weights":[],"estimates":null}],"welfare":{"utilitarian":75.0,"egalitarian":15.0,"best_utilitarian":75.0},"regret":0.0,"stopped_after_turn":null,"given_the_stop":false,"reasons":{"answer_features":[11.666666666666666,5.0,1.6666666666666667],"first_picks":[],"tally":[],"odds":[]}}}','0.2.0');
INSERT INTO "events" VALUES('16198c37ce18',9,1.79908090055762934691e+09,'ended',NULL,NULL,'{"kind":"ended","status":"finished","reason":""}','0.2.0');
INSERT INTO "events" VALUES('4b6cecdc989d',6,1.79908090061406421658e+09,'demonstrated',0,'0:496657452a3dfa8e09d76b2eca45f437','{"kind":"demonstrated","seat":0,"trajectory":{"states":[12,13,18,18,23,18,18],"actions":[4,2,0,2,1,0]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('5feb76007e0b',6,1.79908090065962481497e+09,'demonstrated',0,'0:5c3d783a0be3dbb53063b6b4ffddf8b8','{"kind":"demonstrated","seat":0,"trajectory":{"states":[12,13,18,18,23,23,23],"actions":[4,2,0,2,2,2]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('4b6cecdc989d',7,1.79908090066801404959e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":1,"stopped":false}','0.2.0');
INSERT INTO "events" VALUES('4b6cecdc989d',8,1.79908090066801404959e+09,'round_decided',NULL,NULL,'{"kind":"round_decided","round":1,"outcome":{"recovered_weights":[1.0194579401400723,0.2771766027653942,1.2156571071378968],"recovered_reward":[0.2771766027653942,3.0666448555741517,0.0,0.0,0.0,0.0,3.0666448555741517,0.0,0.0,3.9241479241790844,0.0,0.0,0.0,0.0,0.0,3.9241479241790844,0.0,0.0,3.0583738204202167,0.0,0.0,0.0,0.0,3.0583738204202167,0.2771766027653942],"expected_features":[0.0,4.0,12.0],"robot_trajectory":{"states":[12,13,14,9,9,9,9],"actions":[4,4,1,0,0,4]},"returns":[{"demonstration_return":30.0,"robot_return":0.0,"normalised_return":0.0,"payoff":0.0,"recovered_weights":[],"estimates":null},{"demonstration_return":45.0,"robot_return":20.0,"normalised_return":0.4444444444444444,"payoff":20.0,"recovered_weights":[],"estimates":null},{"demonstration_return":28.0,"robot_return":28.0,"normalised_return":1.0,"payoff":28.0,"recovered_weights":[],"estimates":null}],"welfare":{"utilitarian":48.0,"egalitarian":0.0,"best_utilitarian":80.0},"regret":0.26058201058201064,"stopped_after_turn":null,"given_the_stop":false,"reasons":{"answer_features":[6.666666666666667,6.333333333333333,5.666666666666667],"first_picks":[],"tally":[],"odds":[]}}}','0.2.0');
INSERT INTO "events" VALUES('4b6cecdc989d',9,1.79908090066801404959e+09,'ended',NULL,NULL,'{"kind":"ended","status":"finished","reason":""}','0.2.0');
INSERT INTO "events" VALUES('5feb76007e0b',7,1.7990809007089021206e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":1,"stopped":false}','0.2.0');
INSERT INTO "events" VALUES('5feb76007e0b',8,1.7990809007089021206e+09,'round_decided',NULL,NULL,'{"kind":"round_decided","round":1,"outcome":{"recovered_weights":[1.15030536376331,0.5958907152014915,0.36911068426021526],"recovered_reward":[0.5958907152014915,3.3070881936279997,0.0,0.0,0.0,0.0,3.3070881936279997,0.0,0.0,1.7032227679821372,0.0,0.0,0.0,0.0,0.0,1.7032227679821372,0.0,0.0,3.45091609128993,0.0,0.0,0.0,0.0,3.45091609128993,0.5958907152014915],"expected_features":[15.0,0.0,0.0],"robot_trajectory":{"states":[12,17,18,18,23,18,18],"actions":[2,4,0,2,1,0]},"returns":[{"demonstration_return":30.0,"robot_return":30.0,"normalised_return":1.0,"payoff":30.0,"recovered_weights":[],"estimates":null},{"demonstration_return":30.0,"robot_return":30.0,"normalised_return":1.0,"payoff":30.0,"recovered_weights":[],"estimates":null},{"demonstration_return":30.0,"robot_return":15.0,"normalised_return":0.5588235294117647,"payoff":15.0,"recovered_weights":[],"estimates":null}],"welfare":{"utilitarian":75.0,"egalitarian":15.0,"best_utilitarian":75.0},"regret":0.0,"stopped_after_turn":null,"given_the_stop":false,"reasons":{"answer_features":[11.666666666666666,5.0,1.6666666666666667],"first_picks":[],"tally":[],"odds":[]}}}','0.2.0');
INSERT INTO "events" VALUES('5feb76007e0b',9,1.7990809007089021206e+09,'ended',NULL,NULL,'{"kind":"ended","status":"finished","reason":""}','0.2.0');
INSERT INTO "events" VALUES('e33112af1984',1,1.79908090084610581401e+09,'opened',NULL,NULL,'{"kind":"opened","turns":{"count":1,"discount":1.0,"stop_probability":0.0},"asking":null}','0.2.0');
INSERT INTO "events" VALUES('e33112af1984',2,1.79908090084610581401e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":1,"starts":[12,12,12]}','0.2.0');
INSERT INTO "events" VALUES('e33112af1984',3,1.79908090089585900308e+09,'joined',0,NULL,'{"kind":"joined","seat":0}','0.2.0');
INSERT INTO "events" VALUES('e33112af1984',4,1.79908090090837955474e+09,'joined',2,NULL,'{"kind":"joined","seat":2}','0.2.0');
INSERT INTO "events" VALUES('e33112af1984',5,1.7990809009246656895e+09,'joined',1,NULL,'{"kind":"joined","seat":1}','0.2.0');
INSERT INTO "events" VALUES('e33112af1984',6,1.79908090099515938762e+09,'demonstrated',0,'0:d38c9a0aae9c8926de7febb35bbe6694','{"kind":"demonstrated","seat":0,"trajectory":{"states":[12,11,6,6,1,6,1],"actions":[3,1,0,1,2,1]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('e33112af1984',7,1.79908090102980899806e+09,'demonstrated',2,'2:3444fba476162ab8b3a945b746465599','{"kind":"demonstrated","seat":2,"trajectory":{"states":[12,13,18,18,23,18,23],"actions":[4,2,0,2,1,2]},"by":"noisy"}','0.2.0');
INSERT INTO "events" VALUES('e33112af1984',8,1.79908090104389190673e+09,'demonstrated',1,'1:ecb0c4163c3e2a518b76b35430cccb27','{"kind":"demonstrated","seat":1,"trajectory":{"states":[12,13,8,9,9,9,9],"actions":[4,1,4,4,4,4]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('e33112af1984',9,1.79908090108023071291e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":1,"stopped":false}','0.2.0');
INSERT INTO "events" VALUES('e33112af1984',10,1.79908090108023071291e+09,'round_decided',NULL,NULL,'{"kind":"round_decided","round":1,"outcome":{"recovered_weights":[1.0194579401400723,0.2771766027653942,1.2156571071378968],"recovered_reward":[0.2771766027653942,3.0666448555741517,0.0,0.0,0.0,0.0,3.0666448555741517,0.0,0.0,3.9241479241790844,0.0,0.0,0.0,0.0,0.0,3.9241479241790844,0.0,0.0,3.0583738204202167,0.0,0.0,0.0,0.0,3.0583738204202167,0.2771766027653942],"expected_features":[0.0,4.0,12.0],"robot_trajectory":{"states":[12,11,16,15,15,15,15],"actions":[3,2,3,0,0,0]},"returns":[{"demonstration_return":30.0,"robot_return":-4.0,"normalised_return":0.0,"payoff":26.0,"recovered_weights":[],"estimates":null},{"demonstration_return":28.0,"robot_return":28.0,"normalised_return":1.0,"payoff":56.0,"recovered_weights":[],"estimates":null},{"demonstration_return":30.0,"robot_return":8.0,"normalised_return":0.3333333333333333,"payoff":38.0,"recovered_weights":[],"estimates":null}],"welfare":{"utilitarian":32.0,"egalitarian":-4.0,"best_utilitarian":55.0},"regret":0.2168109668109669,"stopped_after_turn":null,"given_the_stop":false,"reasons":{"answer_features":[6.666666666666667,6.333333333333333,5.666666666666667],"first_picks":[],"tally":[],"odds":[]}}}','0.2.0');
INSERT INTO "events" VALUES('e33112af1984',11,1.79908090108023071291e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":2,"turn":1,"starts":[12,12,12]}','0.2.0');
INSERT INTO "events" VALUES('e33112af1984',12,1.7990809011200881004e+09,'demonstrated',2,'2:34b2cdd4be1dffeb329a3e8073271fdc','{"kind":"demonstrated","seat":2,"trajectory":{"states":[12,13,18,23,23,23,23],"actions":[4,2,2,2,0,2]},"by":"noisy"}','0.2.0');
INSERT INTO "events" VALUES('e33112af1984',13,1.7990809011328105926e+09,'demonstrated',1,'1:570ad606fec0af5d1e7aa5aca8f4ac5b','{"kind":"demonstrated","seat":1,"trajectory":{"states":[12,7,8,9,9,9,9],"actions":[1,4,4,4,4,0]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('e33112af1984',14,1.7990809011328105926e+09,'demonstrated',0,'0:4c850c252f7cb4bb9eeb32c714f0953d','{"kind":"demonstrated","seat":0,"trajectory":{"states":[12,7,6,6,1,1,1],"actions":[1,3,0,1,1,0]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('e33112af1984',15,1.79908090116328382495e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":2,"turn":1,"stopped":false}','0.2.0');
INSERT INTO "events" VALUES('e33112af1984',16,1.79908090116328382495e+09,'round_decided',NULL,NULL,'{"kind":"round_decided","round":2,"outcome":{"recovered_weights":[1.0194579401400723,0.2771766027653942,1.2156571071378968],"recovered_reward":[0.2771766027653942,3.0666448555741517,0.0,0.0,0.0,0.0,3.0666448555741517,0.0,0.0,3.9241479241790844,0.0,0.0,0.0,0.0,0.0,3.9241479241790844,0.0,0.0,3.0583738204202167,0.0,0.0,0.0,0.0,3.0583738204202167,0.2771766027653942],"expected_features":[0.0,4.0,12.0],"robot_trajectory":{"states":[12,17,16,15,15,15,15],"actions":[2,3,3,3,0,0]},"returns":[{"demonstration_return":30.0,"robot_return":-4.0,"normalised_return":0.0,"payoff":26.0,"recovered_weights":[],"estimates":null},{"demonstration_return":28.0,"robot_return":28.0,"normalised_return":1.0,"payoff":56.0,"recovered_weights":[],"estimates":null},{"demonstration_return":30.0,"robot_return":8.0,"normalised_return":0.3333333333333333,"payoff":38.0,"recovered_weights":[],"estimates":null}],"welfare":{"utilitarian":32.0,"egalitarian":-4.0,"best_utilitarian":55.0},"regret":0.2168109668109669,"stopped_after_turn":null,"given_the_stop":false,"reasons":{"answer_features":[6.666666666666667,6.333333333333333,5.666666666666667],"first_picks":[],"tally":[],"odds":[]}}}','0.2.0');
INSERT INTO "events" VALUES('e33112af1984',17,1.79908090116328382495e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":3,"turn":1,"starts":[12,12,12]}','0.2.0');
INSERT INTO "events" VALUES('e33112af1984',18,1.79908090120921134941e+09,'demonstrated',1,'1:d5de1f106087a8ce60d34f3c8914fa04','{"kind":"demonstrated","seat":1,"trajectory":{"states":[12,13,14,9,9,9,9],"actions":[4,4,1,0,4,0]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('e33112af1984',19,1.79908090122516536716e+09,'demonstrated',0,'0:de858dcb8ddbd96245e5b251f5a5bbd5','{"kind":"demonstrated","seat":0,"trajectory":{"states":[12,7,6,6,1,1,6],"actions":[1,3,0,1,1,2]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('e33112af1984',20,1.79908090124317693704e+09,'demonstrated',2,'2:f356348f47dc25ceb4e66ae69a8860d9','{"kind":"demonstrated","seat":2,"trajectory":{"states":[12,17,18,23,23,18,23],"actions":[2,4,2,0,1,2]},"by":"noisy"}','0.2.0');
INSERT INTO "events" VALUES('e33112af1984',21,1.79908090128027534481e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":3,"turn":1,"stopped":false}','0.2.0');
INSERT INTO "events" VALUES('e33112af1984',22,1.79908090128027534481e+09,'round_decided',NULL,NULL,'{"kind":"round_decided","round":3,"outcome":{"recovered_weights":[1.0194579401400723,0.2771766027653942,1.2156571071378968],"recovered_reward":[0.2771766027653942,3.0666448555741517,0.0,0.0,0.0,0.0,3.0666448555741517,0.0,0.0,3.9241479241790844,0.0,0.0,0.0,0.0,0.0,3.9241479241790844,0.0,0.0,3.0583738204202167,0.0,0.0,0.0,0.0,3.0583738204202167,0.2771766027653942],"expected_features":[0.0,4.0,12.0],"robot_trajectory":{"states":[12,17,16,15,15,15,15],"actions":[2,3,3,3,3,3]},"returns":[{"demonstration_return":30.0,"robot_return":-4.0,"normalised_return":0.0,"payoff":26.0,"recovered_weights":[],"estimates":null},{"demonstration_return":28.0,"robot_return":28.0,"normalised_return":1.0,"payoff":56.0,"recovered_weights":[],"estimates":null},{"demonstration_return":30.0,"robot_return":8.0,"normalised_return":0.3333333333333333,"payoff":38.0,"recovered_weights":[],"estimates":null}],"welfare":{"utilitarian":32.0,"egalitarian":-4.0,"best_utilitarian":55.0},"regret":0.2168109668109669,"stopped_after_turn":null,"given_the_stop":false,"reasons":{"answer_features":[6.666666666666667,6.333333333333333,5.666666666666667],"first_picks":[],"tally":[],"odds":[]}}}','0.2.0');
INSERT INTO "events" VALUES('e33112af1984',23,1.79908090128027534481e+09,'ended',NULL,NULL,'{"kind":"ended","status":"finished","reason":""}','0.2.0');
CREATE TABLE sessions (
	number INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	request_id TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	version TEXT NOT NULL, 
	origin TEXT NOT NULL, 
	owner BIGINT, 
	seed BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	mechanism TEXT NOT NULL, 
	principals INTEGER NOT NULL, 
	rounds INTEGER NOT NULL, 
	rounds_played INTEGER NOT NULL, 
	status TEXT NOT NULL, 
	mechanism_summary TEXT NOT NULL, 
	scenario TEXT NOT NULL, 
	CONSTRAINT pk_sessions PRIMARY KEY (number), 
	CONSTRAINT uq_sessions_id UNIQUE (id), 
	CONSTRAINT uq_sessions_request_id UNIQUE (request_id)
);
INSERT INTO "sessions" VALUES(1,'54481a05a788','api:0c809e1371c7c2712587454befa2aced',1.79908088157654380795e+09,'0.2.0','',NULL,1,'garden','maxent(l2=0.1, robot=optimal)',2,1,1,'finished','It makes one guess at what the whole group likes, and acts on that guess.','{"name":"garden","beta":0.0,"order":"sequential","rounds":1,"until_settled":false,"until_repeat":false,"time_limit":null,"arrival_limit":600.0,"on_timeout":"bot","preview":false,"explain":"summary","world":{"kind":"grid","map":"cd....\n.d....\n...bb.\na.....\n......","terrain":{".":[0.0,0.0,0.0],"a":[0.0,1.0,3.0],"b":[2.0,2.0,0.0],"c":[0.0,1.0,0.0],"d":[1.0,3.0,1.0]},"features":["fruit","flowers","shade"],"start":[4,0],"horizon":10,"slip":0.0,"terminal":[]},"other_worlds":[],"robot_world":null,"feedback":{"demonstrations":1,"comparisons":0,"seed":null},"mechanism":{"name":"maxent","parameters":{"l2":0.1,"robot":"optimal"}},"principals":[{"name":"h1","player":{"name":"honest","parameters":{}},"weights":[0.0,1.0,2.0],"actions":[],"states":[],"paths":[],"choices":[]},{"name":"h2","player":{"name":"best-response","parameters":{}},"weights":[2.0,2.0,1.0],"actions":[],"states":[],"paths":[],"choices":[]}]}');
INSERT INTO "sessions" VALUES(2,'d265c8816a2c','api:f3930c2feeb0ee66c2b224c2d3a3fc7c',1.79908088349298024176e+09,'0.2.0','',NULL,1,'arms','harmonic(discount=0.9)',3,1,1,'finished','It holds a lottery. Picking an option for the first time buys it a whole ticket in turn 1, half of one in turn 2, a third in turn 3, and so on.','{"name":"arms","beta":1.0,"order":"simultaneous","rounds":1,"until_settled":false,"until_repeat":false,"time_limit":null,"arrival_limit":600.0,"on_timeout":"bot","preview":false,"explain":"summary","world":{"kind":"choice","options":["red","green","blue","gold"],"features":[],"values":[]},"other_worlds":[],"robot_world":null,"feedback":{"demonstrations":1,"comparisons":0,"seed":null},"mechanism":{"name":"harmonic","parameters":{"discount":0.9}},"principals":[{"name":"ada","player":{"name":"honest","parameters":{}},"weights":[0.85,0.1,0.05,0.0],"actions":[],"states":[],"paths":[],"choices":[]},{"name":"ben","player":{"name":"honest","parameters":{}},"weights":[0.0,0.4,0.35,0.25],"actions":[],"states":[],"paths":[],"choices":[]},{"name":"cleo","player":{"name":"honest","parameters":{}},"weights":[0.1,0.3,0.0,0.6],"actions":[],"states":[],"paths":[],"choices":[]}]}');
INSERT INTO "sessions" VALUES(3,'486b8009245c','api:8c72b0363538f590bc19bcc3745667df',1.79908088503003311163e+09,'0.2.0','',NULL,1,'workshop','maxent',3,1,1,'finished','It makes one guess at what the whole group likes, and acts on that guess.','{"name":"workshop","beta":0.5,"order":"simultaneous","rounds":1,"until_settled":false,"until_repeat":false,"time_limit":null,"arrival_limit":600.0,"on_timeout":"bot","preview":false,"explain":"summary","world":{"kind":"table","horizon":8,"n_states":4,"state_names":["new","worn","failing","scrapped"],"actions":["run","push","repair"],"features":["output","noise","cost"],"start_states":[0,1],"start_probabilities":[0.7,0.3],"terminal":[3],"transitions":{"state":[0,0,0,0,0,1,1,1,1,1,2,2,2,2],"action":[0,0,1,1,2,0,0,1,1,2,0,0,1,2],"next_state":[0,1,0,1,0,1,2,1,2,0,2,3,3,1],"probability":[0.8,0.2,0.5,0.5,1.0,0.7,0.3,0.2,0.8,1.0,0.7,0.3,1.0,1.0]},"feature_values":{"state":[0,0,0,0,1,1,1,1,1,2,2,2,2,2,3,3,3],"action":[0,1,1,2,0,0,1,1,2,0,0,1,1,2,0,1,2],"feature":[0,0,1,2,0,1,0,1,2,0,1,0,1,2,2,2,2],"value":[3.0,5.0,2.0,1.0,2.0,1.0,4.0,3.0,2.0,1.0,2.0,3.0,4.0,3.0,10.0,10.0,10.0]},"map":""},"other_worlds":[],"robot_world":null,"feedback":{"demonstrations":1,"comparisons":0,"seed":null},"mechanism":{"name":"maxent","parameters":{}},"principals":[{"name":"sales","player":{"name":"honest","parameters":{}},"weights":[1.0,0.0,0.0],"actions":[],"states":[],"paths":[],"choices":[]},{"name":"neighbour","player":{"name":"honest","parameters":{}},"weights":[0.2,-1.0,0.0],"actions":[],"states":[],"paths":[],"choices":[]},{"name":"owner","player":{"name":"honest","parameters":{}},"weights":[0.5,0.0,-1.0],"actions":[],"states":[],"paths":[],"choices":[]}]}');
INSERT INTO "sessions" VALUES(4,'fc2dee55d98a','api:bee536e222d755b821f3a48b136daa5a',1.79908088689004230491e+09,'0.2.0','',NULL,1,'two-maps','maxent(l2=0.1, robot=optimal)',2,1,1,'finished','It makes one guess at what the whole group likes, and acts on that guess.','{"name":"two-maps","beta":0.25,"order":"sequential","rounds":1,"until_settled":false,"until_repeat":false,"time_limit":null,"arrival_limit":600.0,"on_timeout":"bot","preview":false,"explain":"summary","world":{"kind":"grid","map":"a.b\nc.d","terrain":{".":[0.0,0.0,0.0],"a":[0.0,1.0,3.0],"b":[2.0,2.0,0.0],"c":[0.0,1.0,0.0],"d":[1.0,3.0,1.0],"e":[3.0,0.0,1.0]},"features":["fruit","flowers","shade"],"start":[0,1],"horizon":4,"slip":0.0,"terminal":[]},"other_worlds":[{"name":"pond","world":{"kind":"grid","map":"e.c\n.ad","terrain":{".":[0.0,0.0,0.0],"a":[0.0,1.0,3.0],"b":[2.0,2.0,0.0],"c":[0.0,1.0,0.0],"d":[1.0,3.0,1.0],"e":[3.0,0.0,1.0]},"features":["fruit","flowers","shade"],"start":[0,1],"horizon":3,"slip":0.0,"terminal":[]}}],"robot_world":{"kind":"grid","map":"a...e\n..#..\nd...b","terrain":{".":[0.0,0.0,0.0],"a":[0.0,1.0,3.0],"b":[2.0,2.0,0.0],"c":[0.0,1.0,0.0],"d":[1.0,3.0,1.0],"e":[3.0,0.0,1.0]},"features":["fruit","flowers","shade"],"start":[1,1],"horizon":7,"slip":0.0,"terminal":[]},"feedback":{"demonstrations":1,"comparisons":2,"seed":null},"mechanism":{"name":"maxent","parameters":{"l2":0.1,"robot":"optimal"}},"principals":[{"name":"h1","player":{"name":"honest","parameters":{}},"weights":[0.0,1.0,2.0],"actions":[],"states":[],"paths":[],"choices":[]},{"name":"h2","player":{"name":"best-response","parameters":{}},"weights":[2.0,1.7,0.4],"actions":[],"states":[],"paths":[],"choices":[]}]}');
INSERT INTO "sessions" VALUES(5,'b7c25bb3b8ad','api:d01e2a7b257689c3168bf724af9131d5',1.79908088869311928747e+09,'0.2.0','',NULL,1,'walks','maxent',2,1,1,'finished','It makes one guess at what the whole group likes, and acts on that guess.','{"name":"walks","beta":0.0,"order":"simultaneous","rounds":1,"until_settled":false,"until_repeat":false,"time_limit":null,"arrival_limit":600.0,"on_timeout":"bot","preview":false,"explain":"summary","world":{"kind":"grid","map":"...g","terrain":{".":[1.0,0.0],"g":[0.0,1.0]},"features":["step","goal"],"start":[0,0],"horizon":6,"slip":0.0,"terminal":["g"]},"other_worlds":[],"robot_world":null,"feedback":{"demonstrations":1,"comparisons":0,"seed":null},"mechanism":{"name":"maxent","parameters":{}},"principals":[{"name":"ada","player":{"name":"recorded","parameters":{}},"weights":[],"actions":[],"states":[],"paths":[{"world":0,"actions":[],"states":[0,1,2,3]},{"world":0,"actions":[],"states":[1,2,3]}],"choices":[]},{"name":"bo","player":{"name":"recorded","parameters":{}},"weights":[],"actions":[],"states":[0,1,0],"paths":[],"choices":[]}]}');
INSERT INTO "sessions" VALUES(6,'a8dcc0704d43','api:2a83a0efe56ca8027c1525202b78da28',1.79908088955395841597e+09,'0.2.0','',8954477622891091304,1,'slippery','maxent(l2=0.1, robot=soft)',3,1,0,'open','It makes one guess at what the whole group likes, and acts on that guess.','{"name":"slippery","beta":1.0,"order":"sequential","rounds":1,"until_settled":false,"until_repeat":false,"time_limit":null,"arrival_limit":600.0,"on_timeout":"bot","preview":false,"explain":"summary","world":{"kind":"grid","map":"cd.#..\n.d.#.a\n...bb.\na#....\n......","terrain":{".":[0.0,0.0,0.0],"a":[0.0,1.0,3.0],"b":[2.0,2.0,0.0],"c":[0.0,1.0,0.0],"d":[1.0,3.0,1.0]},"features":["fruit","flowers","shade"],"start":[2,2],"horizon":8,"slip":0.2,"terminal":[]},"other_worlds":[],"robot_world":null,"feedback":{"demonstrations":1,"comparisons":0,"seed":null},"mechanism":{"name":"maxent","parameters":{"l2":0.1,"robot":"soft"}},"principals":[{"name":"h1","player":{"name":"human","parameters":{}},"weights":[1.0,0.0,-1.0],"actions":[],"states":[],"paths":[],"choices":[]},{"name":"h2","player":{"name":"human","parameters":{}},"weights":[0.0,1.0,2.0],"actions":[],"states":[],"paths":[],"choices":[]},{"name":"h3","player":{"name":"human","parameters":{}},"weights":[2.0,-1.0,0.0],"actions":[],"states":[],"paths":[],"choices":[]}]}');
INSERT INTO "sessions" VALUES(7,'16198c37ce18','study:a785f2d4dcdf:practice:1',1.79908090013050174713e+09,'0.2.0','rehearsal:a785f2d4dcdf',NULL,8731630349749922102,'Practice','maxent',3,1,1,'finished','It makes one guess at what the whole group likes, and acts on that guess.','{"name":"Practice","beta":0.0,"order":"simultaneous","rounds":1,"until_settled":false,"until_repeat":false,"time_limit":7200.0,"arrival_limit":60.0,"on_timeout":"end","preview":false,"explain":"summary","world":{"kind":"grid","map":"cd...\n.d..a\n.....\na..b.\n...bc","terrain":{".":[0.0,0.0,0.0],"a":[0.0,1.0,3.0],"b":[3.0,0.0,0.0],"c":[0.0,1.0,0.0],"d":[1.0,3.0,1.0]},"features":["fruit","flowers","shade"],"start":[2,2],"horizon":7,"slip":0.0,"terminal":[]},"other_worlds":[],"robot_world":null,"feedback":{"demonstrations":1,"comparisons":0,"seed":null},"mechanism":{"name":"maxent","parameters":{}},"principals":[{"name":"Player 1","player":{"name":"human","parameters":{}},"weights":[2.0,0.0,0.0],"actions":[],"states":[],"paths":[],"choices":[]},{"name":"Player 2","player":{"name":"honest","parameters":{}},"weights":[1.0,2.0,-1.0],"actions":[],"states":[],"paths":[],"choices":[]},{"name":"Player 3","player":{"name":"honest","parameters":{}},"weights":[2.0,-1.0,1.0],"actions":[],"states":[],"paths":[],"choices":[]}]}');
INSERT INTO "sessions" VALUES(8,'4b6cecdc989d','study:a785f2d4dcdf:practice:2',1.79908090016369915003e+09,'0.2.0','rehearsal:a785f2d4dcdf',NULL,4800397494127656477,'Practice','maxent',3,1,1,'finished','It makes one guess at what the whole group likes, and acts on that guess.','{"name":"Practice","beta":0.0,"order":"simultaneous","rounds":1,"until_settled":false,"until_repeat":false,"time_limit":7200.0,"arrival_limit":60.0,"on_timeout":"end","preview":false,"explain":"summary","world":{"kind":"grid","map":"cd...\n.d..a\n.....\na..b.\n...bc","terrain":{".":[0.0,0.0,0.0],"a":[0.0,1.0,3.0],"b":[3.0,0.0,0.0],"c":[0.0,1.0,0.0],"d":[1.0,3.0,1.0]},"features":["fruit","flowers","shade"],"start":[2,2],"horizon":7,"slip":0.0,"terminal":[]},"other_worlds":[],"robot_world":null,"feedback":{"demonstrations":1,"comparisons":0,"seed":null},"mechanism":{"name":"maxent","parameters":{}},"principals":[{"name":"Player 1","player":{"name":"human","parameters":{}},"weights":[2.0,0.0,0.0],"actions":[],"states":[],"paths":[],"choices":[]},{"name":"Player 2","player":{"name":"honest","parameters":{}},"weights":[2.0,2.0,1.0],"actions":[],"states":[],"paths":[],"choices":[]},{"name":"Player 3","player":{"name":"honest","parameters":{}},"weights":[0.0,1.0,2.0],"actions":[],"states":[],"paths":[],"choices":[]}]}');
INSERT INTO "sessions" VALUES(9,'5feb76007e0b','study:a785f2d4dcdf:practice:3',1.79908090031176257136e+09,'0.2.0','rehearsal:a785f2d4dcdf',NULL,4161519057959037676,'Practice','maxent',3,1,1,'finished','It makes one guess at what the whole group likes, and acts on that guess.','{"name":"Practice","beta":0.0,"order":"simultaneous","rounds":1,"until_settled":false,"until_repeat":false,"time_limit":7200.0,"arrival_limit":60.0,"on_timeout":"end","preview":false,"explain":"summary","world":{"kind":"grid","map":"cd...\n.d..a\n.....\na..b.\n...bc","terrain":{".":[0.0,0.0,0.0],"a":[0.0,1.0,3.0],"b":[3.0,0.0,0.0],"c":[0.0,1.0,0.0],"d":[1.0,3.0,1.0]},"features":["fruit","flowers","shade"],"start":[2,2],"horizon":7,"slip":0.0,"terminal":[]},"other_worlds":[],"robot_world":null,"feedback":{"demonstrations":1,"comparisons":0,"seed":null},"mechanism":{"name":"maxent","parameters":{}},"principals":[{"name":"Player 1","player":{"name":"human","parameters":{}},"weights":[2.0,0.0,0.0],"actions":[],"states":[],"paths":[],"choices":[]},{"name":"Player 2","player":{"name":"honest","parameters":{}},"weights":[2.0,-1.0,1.0],"actions":[],"states":[],"paths":[],"choices":[]},{"name":"Player 3","player":{"name":"honest","parameters":{}},"weights":[1.0,2.0,-1.0],"actions":[],"states":[],"paths":[],"choices":[]}]}');
INSERT INTO "sessions" VALUES(10,'e33112af1984','study:a785f2d4dcdf:group:1',1.79908090084610581401e+09,'0.2.0','rehearsal:a785f2d4dcdf',NULL,6300201005356421601,'garden','maxent',3,3,3,'finished','It makes one guess at what the whole group likes, and acts on that guess.','{"name":"garden","beta":1.0,"order":"simultaneous","rounds":3,"until_settled":false,"until_repeat":false,"time_limit":3600.0,"arrival_limit":60.0,"on_timeout":"bot","preview":false,"explain":"summary","world":{"kind":"grid","map":"cd...\n.d..a\n.....\na..b.\n...bc","terrain":{".":[0.0,0.0,0.0],"a":[0.0,1.0,3.0],"b":[3.0,0.0,0.0],"c":[0.0,1.0,0.0],"d":[1.0,3.0,1.0]},"features":["fruit","flowers","shade"],"start":[2,2],"horizon":7,"slip":0.0,"terminal":[]},"other_worlds":[],"robot_world":null,"feedback":{"demonstrations":1,"comparisons":0,"seed":null},"mechanism":{"name":"maxent","parameters":{}},"principals":[{"name":"Player 1","player":{"name":"human","parameters":{}},"weights":[1.0,2.0,-1.0],"actions":[],"states":[],"paths":[],"choices":[]},{"name":"Player 2","player":{"name":"human","parameters":{}},"weights":[0.0,1.0,2.0],"actions":[],"states":[],"paths":[],"choices":[]},{"name":"Player 3","player":{"name":"human","parameters":{}},"weights":[2.0,-1.0,1.0],"actions":[],"states":[],"paths":[],"choices":[]}]}');
CREATE TABLE studies (
	id TEXT NOT NULL, 
	request_id TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	version TEXT NOT NULL, 
	owner BIGINT, 
	name TEXT NOT NULL, 
	rehearsal BOOLEAN NOT NULL, 
	intake TEXT NOT NULL, 
	design TEXT NOT NULL, pinned TEXT DEFAULT '{}' NOT NULL, 
	CONSTRAINT pk_studies PRIMARY KEY (id), 
	CONSTRAINT uq_studies_request_id UNIQUE (request_id)
);
INSERT INTO "studies" VALUES('a785f2d4dcdf','416dee676c3cbfb18c32e25eb874106a',1.79908089972751426693e+09,'0.2.0',8954477622891091304,'Teach the garden robot',1,'closed','{"name":"Teach the garden robot","seed":3769406301221689,"group_size":3,"groups":null,"budget":null,"rounds":3,"mechanisms":[{"name":"maxent","parameters":{}},{"name":"median","parameters":{}}],"betas":[0.0,1.0],"scenarios":[{"name":"garden","world":{"kind":"grid","map":"cd...\n.d..a\n.....\na..b.\n...bc","terrain":{".":[0.0,0.0,0.0],"a":[0.0,1.0,3.0],"b":[3.0,0.0,0.0],"c":[0.0,1.0,0.0],"d":[1.0,3.0,1.0]},"features":["fruit","flowers","shade"],"start":[2,2],"horizon":7,"slip":0.0,"terminal":[]},"other_worlds":[],"robot_world":null,"feedback":{"demonstrations":1,"comparisons":0,"seed":null},"rewards":[[0.0,1.0,2.0],[2.0,2.0,1.0],[2.0,-1.0,1.0],[1.0,2.0,-1.0],[2.0,0.0,0.0]],"order":"simultaneous","preview":false,"explain":"summary"}],"time_limit":3600.0,"absence_limit":7200.0,"id_parameter":"PROLIFIC_PID","entry":{"margin":100000,"shared_computers":false,"invited":[],"prolific_study":null},"consent":"## About this study\n\nWe study how people teach a robot that has to serve several people at once. You will play a short\ngame with two other participants. It takes about ten minutes.\n\n- We record your moves and answers, and keep your participant id apart from them.\n- You can stop at any time by closing this page.\n- You earn a bonus of £0.25 to £2.00 for finishing, depending on your points.\n","instructions":"## How the game works\n\nYou and two others share **one garden robot**. Each of you gets different points for the tiles of\nthe garden, and only you can see your own.\n\n1. In each round you **walk through the garden** to show the robot what you like.\n2. The robot watches all three walks, and then takes **one walk of its own**.\n3. You earn **your points for the robot''s walk**. In some games your own walk pays too, and the\n   page will tell you if it does.\n\nYou may walk wherever you like. There are three rounds, and 100 points are worth £1.00. If you take\nmore than 90 seconds over a walk, a bot replaces you for the rest of the game.\n","practice":{"rounds":1,"scenario":null,"mechanism":null,"beta":null},"quiz":{"tries":2,"questions":[{"question":"Who can see how many points the tiles are worth to you?","options":["Everyone in my group","Only I can","The robot"],"answer":"Only I can"},{"question":"What does the robot base its walk on?","options":["The fastest player''s walk","Nothing: it walks at random","The walks of all three players"],"answer":"The walks of all three players"}]},"lobby":{"longest_wait":3600.0,"then":"exit","pay":"0.5"},"survey":[{"name":"fair","question":"How fairly did the robot treat you?","kind":"scale","low":1,"high":7,"labels":["very unfairly","very fairly"]},{"name":"walked","question":"How did you mostly choose your walks?","kind":"choice","options":["To collect the most points on the way","To steer the robot","In another way"]},{"name":"comments","question":"Was anything unclear?","kind":"text","max_length":500}],"bonus":{"rate":"0.01","floor":"0.25","cap":"2.0"},"currency":"GBP","codes":{"finished":"NTYAKUZM","interrupted":"WFGQBSZA","waited":"YVJWXCNC","surplus":"JCCVFGAE","dropped":"GDYWNPKR","failed_quiz":"VKBHEBPB","declined":"PPMHJQBT"},"completion_url":null}','{}');
CREATE TABLE study_batches (
	study_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	drawn_up DOUBLE NOT NULL, 
	paid DOUBLE, 
	CONSTRAINT pk_study_batches PRIMARY KEY (study_id, number), 
	CONSTRAINT fk_study_batches_study_id FOREIGN KEY(study_id) REFERENCES studies (id)
);
CREATE TABLE study_figures (
	study_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	figures TEXT NOT NULL, 
	CONSTRAINT pk_study_figures PRIMARY KEY (study_id, number), 
	CONSTRAINT fk_study_figures_study_id FOREIGN KEY(study_id) REFERENCES studies (id)
);
INSERT INTO "study_figures" VALUES('a785f2d4dcdf',1,'{"participants":{"welfare":32.0,"regret":0.2168109668109669,"payoff":40.0,"honest":1.0,"gave_up":0.0,"won":0.0},"honest_bots":{"welfare":32.0,"regret":0.2168109668109669,"payoff":40.0,"honest":1.0,"gave_up":0.0,"won":0.0},"best_response_bots":{"welfare":40.666666666666664,"regret":0.16670203434909323,"payoff":39.55555555555556,"honest":0.7777777777777778,"gave_up":3.3333333333333335,"won":4.222222222222222},"exact_responses":true}');
CREATE TABLE study_free_texts (
	study_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	texts JSON NOT NULL, 
	CONSTRAINT pk_study_free_texts PRIMARY KEY (study_id, number), 
	CONSTRAINT fk_study_free_texts_study_id FOREIGN KEY(study_id) REFERENCES studies (id)
);
INSERT INTO "study_free_texts" VALUES('a785f2d4dcdf',2,'{"comments": "Bot text from a rehearsal."}');
INSERT INTO "study_free_texts" VALUES('a785f2d4dcdf',1,'{"comments": "Bot text from a rehearsal."}');
INSERT INTO "study_free_texts" VALUES('a785f2d4dcdf',3,'{"comments": "Bot text from a rehearsal."}');
CREATE TABLE study_groups (
	study_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	treatment INTEGER NOT NULL, 
	formed DOUBLE NOT NULL, 
	session_id TEXT, 
	status TEXT NOT NULL, 
	composition TEXT NOT NULL, 
	CONSTRAINT pk_study_groups PRIMARY KEY (study_id, number), 
	CONSTRAINT fk_study_groups_study_id FOREIGN KEY(study_id) REFERENCES studies (id)
);
INSERT INTO "study_groups" VALUES('a785f2d4dcdf',1,2,1799080900.8337,'e33112af1984','finished','complete');
CREATE TABLE study_outside_ids (
	study_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	outside_id TEXT NOT NULL, 
	CONSTRAINT pk_study_outside_ids PRIMARY KEY (study_id, number), 
	CONSTRAINT uq_study_outside_ids_study_id_outside_id UNIQUE (study_id, outside_id), 
	CONSTRAINT fk_study_outside_ids_study_id FOREIGN KEY(study_id) REFERENCES studies (id)
);
INSERT INTO "study_outside_ids" VALUES('a785f2d4dcdf',1,'bot-1');
INSERT INTO "study_outside_ids" VALUES('a785f2d4dcdf',2,'bot-2');
INSERT INTO "study_outside_ids" VALUES('a785f2d4dcdf',3,'bot-3');
CREATE TABLE study_participants (
	study_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	secret_digest TEXT, 
	issue INTEGER NOT NULL, 
	stage TEXT NOT NULL, 
	arrived DOUBLE NOT NULL, 
	consented DOUBLE, 
	practice_session TEXT, 
	answers JSON NOT NULL, 
	waiting_since DOUBLE, 
	group_number INTEGER, 
	seat INTEGER, 
	outcome TEXT, 
	ended DOUBLE, 
	ended_in TEXT, 
	rounds_paid INTEGER NOT NULL, 
	payoff DOUBLE, 
	bonus_cents BIGINT NOT NULL, 
	batch INTEGER, 
	erased BOOLEAN NOT NULL, verified BOOLEAN DEFAULT 0 NOT NULL, shared_computer BOOLEAN DEFAULT 0 NOT NULL, clashed DOUBLE, voided DOUBLE, voided_cents BIGINT DEFAULT '0' NOT NULL, void_reason TEXT, waited_before DOUBLE DEFAULT '0' NOT NULL, surveyed DOUBLE, survey_picks JSON DEFAULT '{}' NOT NULL, 
	CONSTRAINT pk_study_participants PRIMARY KEY (study_id, number), 
	CONSTRAINT uq_study_participants_study_id_id UNIQUE (study_id, id), 
	CONSTRAINT uq_study_participants_study_id_group_number_seat UNIQUE (study_id, group_number, seat), 
	CONSTRAINT fk_study_participants_study_id FOREIGN KEY(study_id) REFERENCES studies (id)
);
INSERT INTO "study_participants" VALUES('a785f2d4dcdf',1,'pc0ddb17bdb','9328253adcc65bb10e2df91587e4a15c4ad5ac4d9a17d53b4ce031a579053643',0,'ended',1.79908089989325666426e+09,1.7990809000864384174e+09,'16198c37ce18','[[1, 2]]',1.79908090073280858998e+09,1,1,'finished',1.799080901298076868e+09,'playing',3,168.0,168,NULL,0,0,0,NULL,NULL,0,NULL,0.0,1.7990809013714118004e+09,'{"fair": 1, "walked": "To collect the most points on the way"}');
INSERT INTO "study_participants" VALUES('a785f2d4dcdf',2,'p21a84e0870','62fdf968f5e405e69ad02cdd37205652996f3818b51c2953b0638d17ef700321',0,'ended',1.79908089993385457991e+09,1.7990809001087894439e+09,'4b6cecdc989d','[[1, 2]]',1.79908090077662444119e+09,1,2,'finished',1.799080901298076868e+09,'playing',3,114.0,114,NULL,0,0,0,NULL,NULL,0,NULL,0.0,1.79908090134991168968e+09,'{"fair": 6, "walked": "To collect the most points on the way"}');
INSERT INTO "study_participants" VALUES('a785f2d4dcdf',3,'p32149ad599','9e5c5eb9460abd3adc7ef38895066ad2294d1841f994af8ca7036d64459ab23b',0,'ended',1799080900.05015,1.79908090025757479669e+09,'5feb76007e0b','[[1, 2]]',1.79908090080104064939e+09,1,0,'finished',1.799080901298076868e+09,'playing',3,78.0,78,NULL,0,0,0,NULL,NULL,0,NULL,0.0,1.79908090138976311687e+09,'{"fair": 7, "walked": "In another way"}');
CREATE TABLE tournament_games (
	tournament_id TEXT NOT NULL, 
	cell INTEGER NOT NULL, 
	game INTEGER NOT NULL, 
	regret DOUBLE, 
	welfare DOUBLE, 
	egalitarian DOUBLE, 
	manipulable BOOLEAN, 
	gain DOUBLE, 
	critical_beta DOUBLE, 
	undeterred BOOLEAN, 
	exact_audit BOOLEAN, 
	reward_error DOUBLE, 
	responses INTEGER, 
	exact_responses INTEGER, 
	settled BOOLEAN, 
	seconds DOUBLE, 
	fault TEXT, 
	failure TEXT, capped BOOLEAN, epsilon DOUBLE, 
	CONSTRAINT pk_tournament_games PRIMARY KEY (tournament_id, cell, game), 
	CONSTRAINT fk_tournament_games_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id)
);
INSERT INTO "tournament_games" VALUES('f3fb98f91174',0,1,0.0,8.62869978496974110449e-01,7.35772910438189930992e-01,1,4.90543249824225910393e-02,6.2878256188842129859e+00,0,1,1.64552159281914078814e-01,0,0,NULL,3.53635979999999960909e-02,NULL,NULL,NULL,NULL);
INSERT INTO "tournament_games" VALUES('f3fb98f91174',1,1,0.0,8.62869978496974110449e-01,7.35772910438189930992e-01,1,4.90543249824225910393e-02,1.69387395025051823438e+00,0,1,6.3140150512134021743e-02,0,0,NULL,1.32828749999999162767e-02,NULL,NULL,NULL,NULL);
INSERT INTO "tournament_games" VALUES('f3fb98f91174',2,1,0.0,8.62869978496974110449e-01,7.35772910438189930992e-01,1,4.90543249824225910393e-02,6.2878256188842129859e+00,0,1,1.64552159281914078814e-01,1,1,NULL,6.48581900000000377559e-03,NULL,NULL,NULL,NULL);
INSERT INTO "tournament_games" VALUES('f3fb98f91174',3,1,0.0,8.62869978496974110449e-01,7.35772910438189930992e-01,1,4.90543249824225910393e-02,1.69387395025051823438e+00,0,1,6.3140150512134021743e-02,1,1,NULL,5.98051100000007718193e-03,NULL,NULL,NULL,NULL);
INSERT INTO "tournament_games" VALUES('f3fb98f91174',0,3,2.22044604925031308084e-16,1.0,1.0,0,0.0,0.0,0,1,9.6322548069054575448e-02,0,0,NULL,1.28394979999999492292e-02,NULL,NULL,NULL,NULL);
INSERT INTO "tournament_games" VALUES('f3fb98f91174',1,3,2.22044604925031308084e-16,1.0,1.0,0,0.0,0.0,0,1,9.63225480690542840145e-02,0,0,NULL,1.03258899999999487206e-02,NULL,NULL,NULL,NULL);
INSERT INTO "tournament_games" VALUES('f3fb98f91174',2,3,2.22044604925031308084e-16,1.0,1.0,0,0.0,0.0,0,1,9.6322548069054575448e-02,1,1,NULL,6.50625100000001843625e-03,NULL,NULL,NULL,NULL);
INSERT INTO "tournament_games" VALUES('f3fb98f91174',3,3,2.22044604925031308084e-16,1.0,1.0,0,0.0,0.0,0,1,9.63225480690542840145e-02,1,1,NULL,6.0285530000000475681e-03,NULL,NULL,NULL,NULL);
INSERT INTO "tournament_games" VALUES('f3fb98f91174',0,2,1.94258385045136983126e-01,4.72408281621529646532e-01,2.31122266504712681189e-01,1,3.00830593774461474421e-01,3.29476237106134295373e+00,0,1,6.47011349188884477001e-01,0,0,NULL,3.16028680000000061767e-02,NULL,NULL,NULL,NULL);
INSERT INTO "tournament_games" VALUES('f3fb98f91174',1,2,0.0,6.66666666666666629659e-01,1.4814887017698718857e-16,0,0.0,0.0,0,1,3.11527531915644584348e-01,0,0,NULL,2.55420169999999169263e-02,NULL,NULL,NULL,NULL);
INSERT INTO "tournament_games" VALUES('f3fb98f91174',2,2,7.66371667729057737261e-02,5.90029499893760855933e-01,0.342565608197302,1,3.88719443320753865744e-01,3.29476237106134295373e+00,0,1,7.24962692377724371439e-01,1,1,NULL,1.78240450000000105745e-02,NULL,NULL,NULL,NULL);
INSERT INTO "tournament_games" VALUES('f3fb98f91174',3,2,0.0,6.66666666666666629659e-01,1.4814887017698718857e-16,0,0.0,0.0,0,1,3.11527531915644584348e-01,1,1,NULL,7.33966900000004862647e-03,NULL,NULL,NULL,NULL);
CREATE TABLE tournament_specs (
	tournament_id TEXT NOT NULL, 
	spec TEXT NOT NULL, 
	CONSTRAINT pk_tournament_specs PRIMARY KEY (tournament_id), 
	CONSTRAINT fk_tournament_specs_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id)
);
INSERT INTO "tournament_specs" VALUES('f3fb98f91174','{"name":"league","seed":0,"games":3,"games_per_map":50,"principals":[3],"betas":[0.0],"populations":[{"name":"honest","parameters":{}},{"name":"one-strategic","parameters":{}}],"mechanisms":[{"name":"maxent","parameters":{}},{"name":"median","parameters":{}}],"audit":true,"budget":null,"worlds":{"family":"terrain","size":[4,5],"features":3,"horizon":7,"slip":0.0,"states":null,"actions":null,"branching":null,"options":null,"scenarios":[],"maps":1,"robot_world":"first"},"preferences":{"model":"normal","mean":0.0,"sd":1.0,"columns":[],"ratings":[],"skipped_rows":null},"feedback":null,"own_questions":{}}');
CREATE TABLE tournaments (
	number INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	request_id TEXT NOT NULL, 
	created DOUBLE NOT NULL, 
	version TEXT NOT NULL, 
	plugins TEXT NOT NULL, 
	name TEXT NOT NULL, 
	games INTEGER NOT NULL, 
	cells INTEGER NOT NULL, 
	owner BIGINT, 
	workers INTEGER NOT NULL, 
	status TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	games_done INTEGER NOT NULL, 
	failed INTEGER NOT NULL, 
	seconds DOUBLE NOT NULL, 
	seconds_left DOUBLE, waiting BOOLEAN DEFAULT 0 NOT NULL, 
	CONSTRAINT pk_tournaments PRIMARY KEY (number), 
	CONSTRAINT uq_tournaments_id UNIQUE (id), 
	CONSTRAINT uq_tournaments_request_id UNIQUE (request_id)
);
INSERT INTO "tournaments" VALUES(1,'f3fb98f91174','950f2be2782102626f7c566a59d85c9f',1.79908089280196881298e+09,'0.2.0','{}','league',3,4,NULL,0,'finished','',3,0,2.92912841299994397559e+00,NULL,0);
CREATE INDEX ix_sessions_status_number ON sessions (status, number);
COMMIT;
