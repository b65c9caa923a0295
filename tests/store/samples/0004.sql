BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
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
INSERT INTO "events" VALUES('605ff51f526f',1,1.79889459213465690611e+09,'opened',NULL,NULL,'{"kind":"opened","turns":{"count":1,"discount":1.0,"stop_probability":0.0}}','0.2.0');
INSERT INTO "events" VALUES('605ff51f526f',2,1.79889459213465690611e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":1,"starts":[24,24]}','0.2.0');
INSERT INTO "events" VALUES('605ff51f526f',3,1.79889459217752170562e+09,'demonstrated',0,NULL,'{"kind":"demonstrated","seat":0,"trajectory":{"states":[24,18,18,18,18,18,18,18,18,18],"actions":[1,0,0,3,0,0,0,3,3]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('605ff51f526f',4,1.79889459217752170562e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[24,25,19,13,7,7,7,7,7,7],"actions":[4,1,1,1,0,0,0,0,0]},"by":"best-response"}','0.2.0');
INSERT INTO "events" VALUES('605ff51f526f',5,1.79889459217752170562e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":1,"stopped":false}','0.2.0');
INSERT INTO "events" VALUES('605ff51f526f',6,1.79889459217752170562e+09,'round_decided',NULL,NULL,'{"kind":"round_decided","round":1,"outcome":{"recovered_weights":[0.3529085297431561,0.8238709163743179,0.5611984866777582],"recovered_reward":[0.8238709163743179,3.3857197655438678,0.0,0.0,0.0,0.0,0.0,3.3857197655438678,0.0,0.0,0.0,0.0,0.0,0.0,0.0,2.3535588922349477,2.3535588922349477,0.0,2.507466376407592,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0,0.0],"expected_features":[6.0,19.0,9.0],"robot_trajectory":{"states":[24,18,12,6,7,7,1,1,1,1],"actions":[1,1,1,4,0,1,1,1,0]},"returns":[{"demonstration_return":63.0,"robot_return":37.0,"normalised_return":0.5873015873015873,"payoff":37.0,"recovered_weights":[]},{"demonstration_return":54.0,"robot_return":59.0,"normalised_return":1.0,"payoff":59.0,"recovered_weights":[]}],"welfare":{"utilitarian":96.0,"egalitarian":37.0,"best_utilitarian":108.0},"regret":0.0877051385525962,"stopped_after_turn":null,"given_the_stop":false}}','0.2.0');
INSERT INTO "events" VALUES('605ff51f526f',7,1.79889459217752170562e+09,'ended',NULL,NULL,'{"kind":"ended","status":"finished","reason":""}','0.2.0');
INSERT INTO "events" VALUES('9b67defe5486',1,1.79889459261884117127e+09,'opened',NULL,NULL,'{"kind":"opened","turns":{"count":4,"discount":0.9,"stop_probability":0.1591035847462855}}','0.2.0');
INSERT INTO "events" VALUES('9b67defe5486',2,1.79889459261884117127e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":1,"starts":[0,0,0]}','0.2.0');
INSERT INTO "events" VALUES('9b67defe5486',3,1.79889459263016557692e+09,'demonstrated',0,NULL,'{"kind":"demonstrated","seat":0,"trajectory":{"states":[0],"actions":[0]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('9b67defe5486',4,1.79889459263016557692e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[0],"actions":[1]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('9b67defe5486',5,1.79889459263016557692e+09,'demonstrated',2,NULL,'{"kind":"demonstrated","seat":2,"trajectory":{"states":[0],"actions":[3]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('9b67defe5486',6,1.79889459263016557692e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":1,"stopped":false}','0.2.0');
INSERT INTO "events" VALUES('9b67defe5486',7,1.79889459263016557692e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":2,"starts":[0,0,0]}','0.2.0');
INSERT INTO "events" VALUES('9b67defe5486',8,1.79889459263016557692e+09,'demonstrated',0,NULL,'{"kind":"demonstrated","seat":0,"trajectory":{"states":[0],"actions":[1]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('9b67defe5486',9,1.79889459263016557692e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[0],"actions":[2]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('9b67defe5486',10,1.79889459263016557692e+09,'demonstrated',2,NULL,'{"kind":"demonstrated","seat":2,"trajectory":{"states":[0],"actions":[1]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('9b67defe5486',11,1.79889459263016557692e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":2,"stopped":false}','0.2.0');
INSERT INTO "events" VALUES('9b67defe5486',12,1.79889459263016557692e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":3,"starts":[0,0,0]}','0.2.0');
INSERT INTO "events" VALUES('9b67defe5486',13,1.79889459263016557692e+09,'demonstrated',0,NULL,'{"kind":"demonstrated","seat":0,"trajectory":{"states":[0],"actions":[2]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('9b67defe5486',14,1.79889459263016557692e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[0],"actions":[3]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('9b67defe5486',15,1.79889459263016557692e+09,'demonstrated',2,NULL,'{"kind":"demonstrated","seat":2,"trajectory":{"states":[0],"actions":[0]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('9b67defe5486',16,1.79889459263016557692e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":3,"stopped":false}','0.2.0');
INSERT INTO "events" VALUES('9b67defe5486',17,1.79889459263016557692e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":4,"starts":[0,0,0]}','0.2.0');
INSERT INTO "events" VALUES('9b67defe5486',18,1.79889459263016557692e+09,'demonstrated',0,NULL,'{"kind":"demonstrated","seat":0,"trajectory":{"states":[0],"actions":[3]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('9b67defe5486',19,1.79889459263016557692e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[0],"actions":[0]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('9b67defe5486',20,1.79889459263016557692e+09,'demonstrated',2,NULL,'{"kind":"demonstrated","seat":2,"trajectory":{"states":[0],"actions":[2]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('9b67defe5486',21,1.79889459263016557692e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":4,"stopped":false}','0.2.0');
INSERT INTO "events" VALUES('9b67defe5486',22,1.79889459263016557692e+09,'round_decided',NULL,NULL,'{"kind":"round_decided","round":1,"outcome":{"recovered_weights":[],"recovered_reward":[],"expected_features":[0.25166666666666665,0.28500000000000003,0.21166666666666667,0.25166666666666665],"robot_trajectory":{"states":[0],"actions":[3]},"returns":[{"demonstration_return":0.9543185020108895,"robot_return":0.253,"normalised_return":0.29764705882352943,"payoff":1.2073185020108896,"recovered_weights":[]},{"demonstration_return":0.808071493995196,"robot_return":0.251,"normalised_return":0.6275,"payoff":1.059071493995196,"recovered_weights":[]},{"demonstration_return":0.8843176813946132,"robot_return":0.26166666666666666,"normalised_return":0.4361111111111111,"payoff":1.14598434806128,"recovered_weights":[]}],"welfare":{"utilitarian":0.7656666666666667,"egalitarian":0.251,"best_utilitarian":0.95},"regret":0.08791394335511982,"stopped_after_turn":null,"given_the_stop":false}}','0.2.0');
INSERT INTO "events" VALUES('9b67defe5486',23,1.79889459263016557692e+09,'ended',NULL,NULL,'{"kind":"ended","status":"finished","reason":""}','0.2.0');
INSERT INTO "events" VALUES('f4fb500b2ca5',1,1.79889459306678843502e+09,'opened',NULL,NULL,'{"kind":"opened","turns":{"count":1,"discount":1.0,"stop_probability":0.0}}','0.2.0');
INSERT INTO "events" VALUES('f4fb500b2ca5',2,1.79889459306678843502e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":1,"starts":[1,0,0]}','0.2.0');
INSERT INTO "events" VALUES('f4fb500b2ca5',3,1.79889459308452820777e+09,'demonstrated',0,NULL,'{"kind":"demonstrated","seat":0,"trajectory":{"states":[1,0,1,0,0,1,0,0],"actions":[2,1,2,1,1,2,1,1]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('f4fb500b2ca5',4,1.79889459308452820777e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[0,0,0,0,0,0,1,0],"actions":[0,0,0,0,0,0,2,0]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('f4fb500b2ca5',5,1.79889459308452820777e+09,'demonstrated',2,NULL,'{"kind":"demonstrated","seat":2,"trajectory":{"states":[0,0,0,1,0,0,0,0],"actions":[1,1,1,2,0,1,1,1]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('f4fb500b2ca5',6,1.79889459308452820777e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":1,"stopped":false}','0.2.0');
INSERT INTO "events" VALUES('f4fb500b2ca5',7,1.79889459308452820777e+09,'round_decided',NULL,NULL,'{"kind":"round_decided","round":1,"outcome":{"recovered_weights":[1.0941914599927154,-0.6122838185592837,0.04188376401986484],"recovered_reward":[4.24638966284501,2.5399143842930103,0.8334391057410113,0.41883764019864844,0.0],"expected_features":[27.6790625,10.879687500000001,4.2225],"robot_trajectory":{"states":[0,0,1,0,1,0,0,0],"actions":[1,1,2,1,2,0,1,1]},"returns":[{"demonstration_return":25.0,"robot_return":27.6790625,"normalised_return":0.9596156033824302,"payoff":40.1790625,"recovered_weights":[]},{"demonstration_return":4.2,"robot_return":-5.343875000000001,"normalised_return":0.43114481304866614,"payoff":-3.2438750000000005,"recovered_weights":[]},{"demonstration_return":14.5,"robot_return":9.61703125,"normalised_return":0.9456260681371293,"payoff":16.86703125,"recovered_weights":[]}],"welfare":{"utilitarian":31.95221875,"egalitarian":-5.343875000000001,"best_utilitarian":33.326108608000006},"regret":0.06949361475561189,"stopped_after_turn":null,"given_the_stop":false}}','0.2.0');
INSERT INTO "events" VALUES('f4fb500b2ca5',8,1.79889459308452820777e+09,'ended',NULL,NULL,'{"kind":"ended","status":"finished","reason":""}','0.2.0');
INSERT INTO "events" VALUES('d77cbb0b8a85',1,1.79889459319171953204e+09,'opened',NULL,NULL,'{"kind":"opened","turns":{"count":1,"discount":1.0,"stop_probability":0.0}}','0.2.0');
INSERT INTO "events" VALUES('d77cbb0b8a85',2,1.79889459319171953204e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":1,"starts":[14,14,14]}','0.2.0');
INSERT INTO "events" VALUES('d77cbb0b8a85',3,1.79889459319818949701e+09,'moved',0,'0:56fcab9c43c9ecf560afe43eba3cb4f5','{"kind":"moved","seat":0,"action":1,"state":8,"by":"sample"}','0.2.0');
INSERT INTO "events" VALUES('b9bfc7f71541',1,1.79889459653641343118e+09,'opened',NULL,NULL,'{"kind":"opened","turns":{"count":1,"discount":1.0,"stop_probability":0.0}}','0.2.0');
INSERT INTO "events" VALUES('b9bfc7f71541',2,1.79889459653641343118e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":1,"starts":[12,12,12]}','0.2.0');
INSERT INTO "events" VALUES('e29f7df13bd5',1,1.79889459654037547108e+09,'opened',NULL,NULL,'{"kind":"opened","turns":{"count":1,"discount":1.0,"stop_probability":0.0}}','0.2.0');
INSERT INTO "events" VALUES('e29f7df13bd5',2,1.79889459654037547108e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":1,"starts":[12,12,12]}','0.2.0');
INSERT INTO "events" VALUES('b9bfc7f71541',3,1.79889459655138731009e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[12,7,6,1,1,1,1],"actions":[1,3,1,0,0,1]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('b9bfc7f71541',4,1.79889459655138731009e+09,'demonstrated',2,NULL,'{"kind":"demonstrated","seat":2,"trajectory":{"states":[12,13,18,23,23,18,23],"actions":[4,2,2,0,1,2]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('e29f7df13bd5',3,1.79889459655455708503e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[12,7,8,9,9,9,9],"actions":[1,4,4,4,0,0]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('e29f7df13bd5',4,1.79889459655455708503e+09,'demonstrated',2,NULL,'{"kind":"demonstrated","seat":2,"trajectory":{"states":[12,11,6,6,1,6,6],"actions":[3,1,0,1,2,0]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('dddff09c73dc',1,1.79889459655616855623e+09,'opened',NULL,NULL,'{"kind":"opened","turns":{"count":1,"discount":1.0,"stop_probability":0.0}}','0.2.0');
INSERT INTO "events" VALUES('dddff09c73dc',2,1.79889459655616855623e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":1,"starts":[12,12,12]}','0.2.0');
INSERT INTO "events" VALUES('b9bfc7f71541',5,1.79889459656021761897e+09,'joined',0,NULL,'{"kind":"joined","seat":0}','0.2.0');
INSERT INTO "events" VALUES('e29f7df13bd5',5,1.79889459656496834751e+09,'joined',0,NULL,'{"kind":"joined","seat":0}','0.2.0');
INSERT INTO "events" VALUES('dddff09c73dc',3,1.79889459656560564033e+09,'demonstrated',1,NULL,'{"kind":"demonstrated","seat":1,"trajectory":{"states":[12,7,6,1,1,1,1],"actions":[1,3,1,1,1,0]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('dddff09c73dc',4,1.79889459656560564033e+09,'demonstrated',2,NULL,'{"kind":"demonstrated","seat":2,"trajectory":{"states":[12,17,16,15,15,15,15],"actions":[2,3,3,0,0,3]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('dddff09c73dc',5,1.79889459657813811305e+09,'joined',0,NULL,'{"kind":"joined","seat":0}','0.2.0');
INSERT INTO "events" VALUES('e29f7df13bd5',6,1.79889459658673596387e+09,'demonstrated',0,'0:f6dcce5f1fb59bf4c1a0e51cc9e1a5c9','{"kind":"demonstrated","seat":0,"trajectory":{"states":[12,11,6,6,1,1,1],"actions":[3,1,0,1,1,0]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('b9bfc7f71541',6,1.79889459659000778201e+09,'demonstrated',0,'0:57cdca883ba4201d58647a1a254027f1','{"kind":"demonstrated","seat":0,"trajectory":{"states":[12,13,8,9,9,9,9],"actions":[4,1,4,4,0,0]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('dddff09c73dc',6,1.79889459660174250597e+09,'demonstrated',0,'0:51122f5537c943dc4ece34f76dc64d1c','{"kind":"demonstrated","seat":0,"trajectory":{"states":[12,13,18,18,23,23,23],"actions":[4,2,0,2,2,2]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('e29f7df13bd5',7,1.79889459660337328907e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":1,"stopped":false}','0.2.0');
INSERT INTO "events" VALUES('e29f7df13bd5',8,1.79889459660337328907e+09,'round_decided',NULL,NULL,'{"kind":"round_decided","round":1,"outcome":{"recovered_weights":[0.1980091476712965,0.7109352738741049,1.2119102097094228],"recovered_reward":[0.7109352738741049,3.542725179003034,0.0,0.0,0.0,0.0,3.542725179003034,0.0,0.0,4.346665903002373,0.0,0.0,0.0,0.0,0.0,4.346665903002373,0.0,0.0,0.5940274430138894,0.0,0.0,0.0,0.0,0.5940274430138894,0.7109352738741049],"expected_features":[5.0,15.0,5.0],"robot_trajectory":{"states":[12,7,6,6,1,1,6],"actions":[1,3,0,1,1,2]},"returns":[{"demonstration_return":30.0,"robot_return":30.0,"normalised_return":1.0,"payoff":30.0,"recovered_weights":[]},{"demonstration_return":28.0,"robot_return":25.0,"normalised_return":0.8928571428571429,"payoff":25.0,"recovered_weights":[]},{"demonstration_return":45.0,"robot_return":45.0,"normalised_return":1.0,"payoff":45.0,"recovered_weights":[]}],"welfare":{"utilitarian":100.0,"egalitarian":25.0,"best_utilitarian":100.0},"regret":0.0,"stopped_after_turn":null,"given_the_stop":false}}','0.2.0');
INSERT INTO "events" VALUES('e29f7df13bd5',9,1.79889459660337328907e+09,'ended',NULL,NULL,'{"kind":"ended","status":"finished","reason":""}','0.2.0');
INSERT INTO "events" VALUES('b9bfc7f71541',7,1.79889459662221670149e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":1,"stopped":false}','0.2.0');
INSERT INTO "events" VALUES('b9bfc7f71541',8,1.79889459662221670149e+09,'round_decided',NULL,NULL,'{"kind":"round_decided","round":1,"outcome":{"recovered_weights":[1.0194579401400725,0.27717660276539413,1.215657107137897],"recovered_reward":[0.27717660276539413,3.066644855574152,0.0,0.0,0.0,0.0,3.066644855574152,0.0,0.0,3.924147924179085,0.0,0.0,0.0,0.0,0.0,3.924147924179085,0.0,0.0,3.0583738204202175,0.0,0.0,0.0,0.0,3.0583738204202175,0.27717660276539413],"expected_features":[0.0,4.0,12.0],"robot_trajectory":{"states":[12,7,8,9,9,9,9],"actions":[1,4,4,0,4,4]},"returns":[{"demonstration_return":28.0,"robot_return":28.0,"normalised_return":1.0,"payoff":28.0,"recovered_weights":[]},{"demonstration_return":30.0,"robot_return":-4.0,"normalised_return":0.0,"payoff":-4.0,"recovered_weights":[]},{"demonstration_return":30.0,"robot_return":8.0,"normalised_return":0.3333333333333333,"payoff":8.0,"recovered_weights":[]}],"welfare":{"utilitarian":32.0,"egalitarian":-4.0,"best_utilitarian":55.0},"regret":0.2168109668109669,"stopped_after_turn":null,"given_the_stop":false}}','0.2.0');
INSERT INTO "events" VALUES('b9bfc7f71541',9,1.79889459662221670149e+09,'ended',NULL,NULL,'{"kind":"ended","status":"finished","reason":""}','0.2.0');
INSERT INTO "events" VALUES('dddff09c73dc',7,1.79889459662922310831e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":1,"stopped":false}','0.2.0');
INSERT INTO "events" VALUES('dddff09c73dc',8,1.79889459662922310831e+09,'round_decided',NULL,NULL,'{"kind":"round_decided","round":1,"outcome":{"recovered_weights":[1.0194579401400725,0.27717660276539413,1.215657107137897],"recovered_reward":[0.27717660276539413,3.066644855574152,0.0,0.0,0.0,0.0,3.066644855574152,0.0,0.0,3.924147924179085,0.0,0.0,0.0,0.0,0.0,3.924147924179085,0.0,0.0,3.0583738204202175,0.0,0.0,0.0,0.0,3.0583738204202175,0.27717660276539413],"expected_features":[0.0,4.0,12.0],"robot_trajectory":{"states":[12,11,10,15,15,15,15],"actions":[3,3,2,3,3,0]},"returns":[{"demonstration_return":30.0,"robot_return":8.0,"normalised_return":0.3333333333333333,"payoff":8.0,"recovered_weights":[]},{"demonstration_return":30.0,"robot_return":-4.0,"normalised_return":0.0,"payoff":-4.0,"recovered_weights":[]},{"demonstration_return":28.0,"robot_return":28.0,"normalised_return":1.0,"payoff":28.0,"recovered_weights":[]}],"welfare":{"utilitarian":32.0,"egalitarian":-4.0,"best_utilitarian":55.0},"regret":0.2168109668109669,"stopped_after_turn":null,"given_the_stop":false}}','0.2.0');
INSERT INTO "events" VALUES('dddff09c73dc',9,1.79889459662922310831e+09,'ended',NULL,NULL,'{"kind":"ended","status":"finished","reason":""}','0.2.0');
INSERT INTO "events" VALUES('f8c125d20bf1',1,1.79889459666183853148e+09,'opened',NULL,NULL,'{"kind":"opened","turns":{"count":1,"discount":1.0,"stop_probability":0.0}}','0.2.0');
INSERT INTO "events" VALUES('f8c125d20bf1',2,1.79889459666183853148e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":1,"turn":1,"starts":[12,12,12]}','0.2.0');
INSERT INTO "events" VALUES('f8c125d20bf1',3,1.79889459666903305055e+09,'joined',0,NULL,'{"kind":"joined","seat":0}','0.2.0');
INSERT INTO "events" VALUES('f8c125d20bf1',4,1.79889459667106842988e+09,'joined',1,NULL,'{"kind":"joined","seat":1}','0.2.0');
INSERT INTO "events" VALUES('f8c125d20bf1',5,1.79889459667779350276e+09,'joined',2,NULL,'{"kind":"joined","seat":2}','0.2.0');
INSERT INTO "events" VALUES('f8c125d20bf1',6,1.79889459669051074985e+09,'demonstrated',0,'0:d1f2be189a512638ce4843814a37527a','{"kind":"demonstrated","seat":0,"trajectory":{"states":[12,13,18,18,23,23,23],"actions":[4,2,0,2,2,2]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('f8c125d20bf1',7,1.7988945966937417984e+09,'demonstrated',1,'1:392d62821ea8ba489741b76faf537252','{"kind":"demonstrated","seat":1,"trajectory":{"states":[12,11,16,15,15,15,15],"actions":[3,2,3,3,0,3]},"by":"noisy"}','0.2.0');
INSERT INTO "events" VALUES('f8c125d20bf1',8,1.79889459669597697255e+09,'demonstrated',2,'2:d1759f6aaa6d4755ab7dde3617bdef7d','{"kind":"demonstrated","seat":2,"trajectory":{"states":[12,7,6,6,1,6,1],"actions":[1,3,0,1,2,1]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('f8c125d20bf1',9,1.79889459670521879193e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":1,"turn":1,"stopped":false}','0.2.0');
INSERT INTO "events" VALUES('f8c125d20bf1',10,1.79889459670521879193e+09,'round_decided',NULL,NULL,'{"kind":"round_decided","round":1,"outcome":{"recovered_weights":[0.018804645553510375,0.012145112664490355,0.02880668703890059],"recovered_reward":[0.012145112664490355,0.08404667058588203,0.0,0.0,0.0,0.0,0.08404667058588203,0.0,0.0,0.09856517378119212,0.0,0.0,0.0,0.0,0.0,0.09856517378119212,0.0,0.0,0.05641393666053113,0.0,0.0,0.0,0.0,0.05641393666053113,0.012145112664490355],"expected_features":[5.0,15.0,5.0],"robot_trajectory":{"states":[12,7,6,6,1,1,1],"actions":[1,3,0,1,1,1]},"returns":[{"demonstration_return":30.0,"robot_return":0.0,"normalised_return":0.09090909090909091,"payoff":30.0,"recovered_weights":[0.06592311142806032,-0.002731688088651618,-0.00001888135204073926]},{"demonstration_return":28.0,"robot_return":25.0,"normalised_return":0.8928571428571429,"payoff":53.0,"recovered_weights":[-0.0016548508164618517,0.012145112664490355,0.07721639892459257]},{"demonstration_return":30.0,"robot_return":30.0,"normalised_return":1.0,"payoff":60.0,"recovered_weights":[0.018804645553510375,0.05079622246919635,0.02880668703890059]}],"welfare":{"utilitarian":55.0,"egalitarian":0.0,"best_utilitarian":55.0},"regret":0.0,"stopped_after_turn":null,"given_the_stop":false}}','0.2.0');
INSERT INTO "events" VALUES('f8c125d20bf1',11,1.79889459670521879193e+09,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":2,"turn":1,"starts":[12,12,12]}','0.2.0');
INSERT INTO "events" VALUES('f8c125d20bf1',12,1.7988945967127161026e+09,'demonstrated',0,'0:9274872c3315c4aaaafb8004ca957a78','{"kind":"demonstrated","seat":0,"trajectory":{"states":[12,17,18,18,23,18,18],"actions":[2,4,0,2,1,0]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('f8c125d20bf1',13,1.79889459671507167823e+09,'demonstrated',1,'1:9f84cec507334903bb638a2a4f7ad4a4','{"kind":"demonstrated","seat":1,"trajectory":{"states":[12,7,8,9,9,9,9],"actions":[1,4,4,0,0,4]},"by":"noisy"}','0.2.0');
INSERT INTO "events" VALUES('f8c125d20bf1',14,1.79889459671769833567e+09,'demonstrated',2,'2:9089c61233eea8d05b0c981cfaf38eff','{"kind":"demonstrated","seat":2,"trajectory":{"states":[12,7,6,6,6,1,1],"actions":[1,3,0,0,1,1]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('f8c125d20bf1',15,1798894596.72647,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":2,"turn":1,"stopped":false}','0.2.0');
INSERT INTO "events" VALUES('f8c125d20bf1',16,1798894596.72647,'round_decided',NULL,NULL,'{"kind":"round_decided","round":2,"outcome":{"recovered_weights":[0.018804645553510375,0.012145112664490355,0.02880668703890059],"recovered_reward":[0.012145112664490355,0.08404667058588203,0.0,0.0,0.0,0.0,0.08404667058588203,0.0,0.0,0.09856517378119212,0.0,0.0,0.0,0.0,0.0,0.09856517378119212,0.0,0.0,0.05641393666053113,0.0,0.0,0.0,0.0,0.05641393666053113,0.012145112664490355],"expected_features":[5.0,15.0,5.0],"robot_trajectory":{"states":[12,11,6,1,1,1,6],"actions":[3,1,1,1,0,2]},"returns":[{"demonstration_return":30.0,"robot_return":0.0,"normalised_return":0.09090909090909091,"payoff":30.0,"recovered_weights":[0.06592311142806032,-0.002731688088651618,-0.00001888135204073926]},{"demonstration_return":28.0,"robot_return":25.0,"normalised_return":0.8928571428571429,"payoff":53.0,"recovered_weights":[-0.0016548508164618517,0.012145112664490355,0.07721639892459257]},{"demonstration_return":30.0,"robot_return":30.0,"normalised_return":1.0,"payoff":60.0,"recovered_weights":[0.018804645553510375,0.05079622246919635,0.02880668703890059]}],"welfare":{"utilitarian":55.0,"egalitarian":0.0,"best_utilitarian":55.0},"regret":0.0,"stopped_after_turn":null,"given_the_stop":false}}','0.2.0');
INSERT INTO "events" VALUES('f8c125d20bf1',17,1798894596.72647,'turn_opened',NULL,NULL,'{"kind":"turn_opened","round":3,"turn":1,"starts":[12,12,12]}','0.2.0');
INSERT INTO "events" VALUES('f8c125d20bf1',18,1.79889459673278832439e+09,'demonstrated',0,'0:064bdb8e40456a33061bbe76db9def6d','{"kind":"demonstrated","seat":0,"trajectory":{"states":[12,17,18,18,23,18,23],"actions":[2,4,0,2,1,2]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('f8c125d20bf1',19,1.7988945967385902405e+09,'demonstrated',1,'1:240c0e9c41a975ddfc5691c8335e1fd0','{"kind":"demonstrated","seat":1,"trajectory":{"states":[12,11,10,15,15,15,15],"actions":[3,3,2,0,3,0]},"by":"noisy"}','0.2.0');
INSERT INTO "events" VALUES('f8c125d20bf1',20,1.79889459674279546738e+09,'demonstrated',2,'2:6212c22782eccb34e82414edc229ccb5','{"kind":"demonstrated","seat":2,"trajectory":{"states":[12,7,6,1,6,6,1],"actions":[1,3,1,2,0,1]},"by":"honest"}','0.2.0');
INSERT INTO "events" VALUES('f8c125d20bf1',21,1.79889459675146102905e+09,'turn_ended',NULL,NULL,'{"kind":"turn_ended","round":3,"turn":1,"stopped":false}','0.2.0');
INSERT INTO "events" VALUES('f8c125d20bf1',22,1.79889459675146102905e+09,'round_decided',NULL,NULL,'{"kind":"round_decided","round":3,"outcome":{"recovered_weights":[0.018804645553510375,0.012145112664490355,0.02880668703890059],"recovered_reward":[0.012145112664490355,0.08404667058588203,0.0,0.0,0.0,0.0,0.08404667058588203,0.0,0.0,0.09856517378119212,0.0,0.0,0.0,0.0,0.0,0.09856517378119212,0.0,0.0,0.05641393666053113,0.0,0.0,0.0,0.0,0.05641393666053113,0.012145112664490355],"expected_features":[5.0,15.0,5.0],"robot_trajectory":{"states":[12,7,6,1,1,1,1],"actions":[1,3,1,1,0,0]},"returns":[{"demonstration_return":30.0,"robot_return":0.0,"normalised_return":0.09090909090909091,"payoff":30.0,"recovered_weights":[0.06592311142806032,-0.002731688088651618,-0.00001888135204073926]},{"demonstration_return":28.0,"robot_return":25.0,"normalised_return":0.8928571428571429,"payoff":53.0,"recovered_weights":[-0.0016548508164618517,0.012145112664490355,0.07721639892459257]},{"demonstration_return":30.0,"robot_return":30.0,"normalised_return":1.0,"payoff":60.0,"recovered_weights":[0.018804645553510375,0.05079622246919635,0.02880668703890059]}],"welfare":{"utilitarian":55.0,"egalitarian":0.0,"best_utilitarian":55.0},"regret":0.0,"stopped_after_turn":null,"given_the_stop":false}}','0.2.0');
INSERT INTO "events" VALUES('f8c125d20bf1',23,1.79889459675146102905e+09,'ended',NULL,NULL,'{"kind":"ended","status":"finished","reason":""}','0.2.0');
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
INSERT INTO "sessions" VALUES(1,'605ff51f526f','api:49d318683cdec2dc22c994e5f95d2c36',1.79889459213465690611e+09,'0.2.0','',NULL,1,'garden','maxent(l2=0.1, robot=optimal)',2,1,1,'finished','It makes one guess at what the whole group likes, and acts on that guess.','{"name":"garden","beta":0.0,"order":"sequential","rounds":1,"until_settled":false,"time_limit":null,"arrival_limit":600.0,"on_timeout":"bot","preview":false,"world":{"kind":"grid","map":"cd....\n.d....\n...bb.\na.....\n......","terrain":{".":[0.0,0.0,0.0],"a":[0.0,1.0,3.0],"b":[2.0,2.0,0.0],"c":[0.0,1.0,0.0],"d":[1.0,3.0,1.0]},"features":["fruit","flowers","shade"],"start":[4,0],"horizon":10,"slip":0.0,"terminal":[]},"mechanism":{"name":"maxent","parameters":{"l2":0.1,"robot":"optimal"}},"principals":[{"name":"h1","player":{"name":"honest","parameters":{}},"weights":[0.0,1.0,2.0],"actions":[],"states":[]},{"name":"h2","player":{"name":"best-response","parameters":{}},"weights":[2.0,2.0,1.0],"actions":[],"states":[]}]}');
INSERT INTO "sessions" VALUES(2,'9b67defe5486','api:fa3efcc1f58b4369c73fd5361e77b384',1.79889459261884117127e+09,'0.2.0','',NULL,1,'arms','harmonic(discount=0.9)',3,1,1,'finished','It holds a lottery. Picking an option for the first time buys it a whole ticket in turn 1, half of one in turn 2, a third in turn 3, and so on.','{"name":"arms","beta":1.0,"order":"simultaneous","rounds":1,"until_settled":false,"time_limit":null,"arrival_limit":600.0,"on_timeout":"bot","preview":false,"world":{"kind":"choice","options":["red","green","blue","gold"]},"mechanism":{"name":"harmonic","parameters":{"discount":0.9}},"principals":[{"name":"ada","player":{"name":"honest","parameters":{}},"weights":[0.85,0.1,0.05,0.0],"actions":[],"states":[]},{"name":"ben","player":{"name":"honest","parameters":{}},"weights":[0.0,0.4,0.35,0.25],"actions":[],"states":[]},{"name":"cleo","player":{"name":"honest","parameters":{}},"weights":[0.1,0.3,0.0,0.6],"actions":[],"states":[]}]}');
INSERT INTO "sessions" VALUES(3,'f4fb500b2ca5','api:c319f845c7ec1d229870d5e06ce6c045',1.79889459306678843502e+09,'0.2.0','',NULL,1,'workshop','maxent',3,1,1,'finished','It makes one guess at what the whole group likes, and acts on that guess.','{"name":"workshop","beta":0.5,"order":"simultaneous","rounds":1,"until_settled":false,"time_limit":null,"arrival_limit":600.0,"on_timeout":"bot","preview":false,"world":{"kind":"table","horizon":8,"n_states":4,"state_names":["new","worn","failing","scrapped"],"actions":["run","push","repair"],"features":["output","noise","cost"],"start_states":[0,1],"start_probabilities":[0.7,0.3],"terminal":[3],"transitions":{"state":[0,0,0,0,0,1,1,1,1,1,2,2,2,2],"action":[0,0,1,1,2,0,0,1,1,2,0,0,1,2],"next_state":[0,1,0,1,0,1,2,1,2,0,2,3,3,1],"probability":[0.8,0.2,0.5,0.5,1.0,0.7,0.3,0.2,0.8,1.0,0.7,0.3,1.0,1.0]},"feature_values":{"state":[0,0,0,0,1,1,1,1,1,2,2,2,2,2,3,3,3],"action":[0,1,1,2,0,0,1,1,2,0,0,1,1,2,0,1,2],"feature":[0,0,1,2,0,1,0,1,2,0,1,0,1,2,2,2,2],"value":[3.0,5.0,2.0,1.0,2.0,1.0,4.0,3.0,2.0,1.0,2.0,3.0,4.0,3.0,10.0,10.0,10.0]},"map":""},"mechanism":{"name":"maxent","parameters":{}},"principals":[{"name":"sales","player":{"name":"honest","parameters":{}},"weights":[1.0,0.0,0.0],"actions":[],"states":[]},{"name":"neighbour","player":{"name":"honest","parameters":{}},"weights":[0.2,-1.0,0.0],"actions":[],"states":[]},{"name":"owner","player":{"name":"honest","parameters":{}},"weights":[0.5,0.0,-1.0],"actions":[],"states":[]}]}');
INSERT INTO "sessions" VALUES(4,'d77cbb0b8a85','api:e6534250c1c1225aac4dc3d581849837',1.79889459319171953204e+09,'0.2.0','',7143679327688640632,1,'slippery','maxent(l2=0.1, robot=soft)',3,1,0,'open','It makes one guess at what the whole group likes, and acts on that guess.','{"name":"slippery","beta":1.0,"order":"sequential","rounds":1,"until_settled":false,"time_limit":null,"arrival_limit":600.0,"on_timeout":"bot","preview":false,"world":{"kind":"grid","map":"cd.#..\n.d.#.a\n...bb.\na#....\n......","terrain":{".":[0.0,0.0,0.0],"a":[0.0,1.0,3.0],"b":[2.0,2.0,0.0],"c":[0.0,1.0,0.0],"d":[1.0,3.0,1.0]},"features":["fruit","flowers","shade"],"start":[2,2],"horizon":8,"slip":0.2,"terminal":[]},"mechanism":{"name":"maxent","parameters":{"l2":0.1,"robot":"soft"}},"principals":[{"name":"h1","player":{"name":"human","parameters":{}},"weights":[1.0,0.0,-1.0],"actions":[],"states":[]},{"name":"h2","player":{"name":"human","parameters":{}},"weights":[0.0,1.0,2.0],"actions":[],"states":[]},{"name":"h3","player":{"name":"human","parameters":{}},"weights":[2.0,-1.0,0.0],"actions":[],"states":[]}]}');
INSERT INTO "sessions" VALUES(5,'b9bfc7f71541','study:3793dfe47392:practice:1',1.79889459653641343118e+09,'0.2.0','rehearsal:3793dfe47392',NULL,645270029254806414,'Practice','maxent',3,1,1,'finished','It makes one guess at what the whole group likes, and acts on that guess.','{"name":"Practice","beta":0.0,"order":"simultaneous","rounds":1,"until_settled":false,"time_limit":7200.0,"arrival_limit":60.0,"on_timeout":"end","preview":false,"world":{"kind":"grid","map":"cd...\n.d..a\n.....\na..b.\n...bc","terrain":{".":[0.0,0.0,0.0],"a":[0.0,1.0,3.0],"b":[3.0,0.0,0.0],"c":[0.0,1.0,0.0],"d":[1.0,3.0,1.0]},"features":["fruit","flowers","shade"],"start":[2,2],"horizon":7,"slip":0.0,"terminal":[]},"mechanism":{"name":"maxent","parameters":{}},"principals":[{"name":"Player 1","player":{"name":"human","parameters":{}},"weights":[0.0,1.0,2.0],"actions":[],"states":[]},{"name":"Player 2","player":{"name":"honest","parameters":{}},"weights":[1.0,2.0,-1.0],"actions":[],"states":[]},{"name":"Player 3","player":{"name":"honest","parameters":{}},"weights":[2.0,-1.0,1.0],"actions":[],"states":[]}]}');
INSERT INTO "sessions" VALUES(6,'e29f7df13bd5','study:3793dfe47392:practice:2',1.79889459654037547108e+09,'0.2.0','rehearsal:3793dfe47392',NULL,1241442998450563500,'Practice','maxent',3,1,1,'finished','It makes one guess at what the whole group likes, and acts on that guess.','{"name":"Practice","beta":0.0,"order":"simultaneous","rounds":1,"until_settled":false,"time_limit":7200.0,"arrival_limit":60.0,"on_timeout":"end","preview":false,"world":{"kind":"grid","map":"cd...\n.d..a\n.....\na..b.\n...bc","terrain":{".":[0.0,0.0,0.0],"a":[0.0,1.0,3.0],"b":[3.0,0.0,0.0],"c":[0.0,1.0,0.0],"d":[1.0,3.0,1.0]},"features":["fruit","flowers","shade"],"start":[2,2],"horizon":7,"slip":0.0,"terminal":[]},"mechanism":{"name":"maxent","parameters":{}},"principals":[{"name":"Player 1","player":{"name":"human","parameters":{}},"weights":[1.0,2.0,-1.0],"actions":[],"states":[]},{"name":"Player 2","player":{"name":"honest","parameters":{}},"weights":[0.0,1.0,2.0],"actions":[],"states":[]},{"name":"Player 3","player":{"name":"honest","parameters":{}},"weights":[2.0,2.0,1.0],"actions":[],"states":[]}]}');
INSERT INTO "sessions" VALUES(7,'dddff09c73dc','study:3793dfe47392:practice:3',1.79889459655616855623e+09,'0.2.0','rehearsal:3793dfe47392',NULL,2065661733478314762,'Practice','maxent',3,1,1,'finished','It makes one guess at what the whole group likes, and acts on that guess.','{"name":"Practice","beta":0.0,"order":"simultaneous","rounds":1,"until_settled":false,"time_limit":7200.0,"arrival_limit":60.0,"on_timeout":"end","preview":false,"world":{"kind":"grid","map":"cd...\n.d..a\n.....\na..b.\n...bc","terrain":{".":[0.0,0.0,0.0],"a":[0.0,1.0,3.0],"b":[3.0,0.0,0.0],"c":[0.0,1.0,0.0],"d":[1.0,3.0,1.0]},"features":["fruit","flowers","shade"],"start":[2,2],"horizon":7,"slip":0.0,"terminal":[]},"mechanism":{"name":"maxent","parameters":{}},"principals":[{"name":"Player 1","player":{"name":"human","parameters":{}},"weights":[2.0,-1.0,1.0],"actions":[],"states":[]},{"name":"Player 2","player":{"name":"honest","parameters":{}},"weights":[1.0,2.0,-1.0],"actions":[],"states":[]},{"name":"Player 3","player":{"name":"honest","parameters":{}},"weights":[0.0,1.0,2.0],"actions":[],"states":[]}]}');
INSERT INTO "sessions" VALUES(8,'f8c125d20bf1','study:3793dfe47392:group:1',1.79889459666183853148e+09,'0.2.0','rehearsal:3793dfe47392',NULL,454439874375672147,'garden','median',3,3,3,'finished','It guesses what each player likes, and then follows the middle opinion on each thing.','{"name":"garden","beta":1.0,"order":"simultaneous","rounds":3,"until_settled":false,"time_limit":3600.0,"arrival_limit":60.0,"on_timeout":"bot","preview":false,"world":{"kind":"grid","map":"cd...\n.d..a\n.....\na..b.\n...bc","terrain":{".":[0.0,0.0,0.0],"a":[0.0,1.0,3.0],"b":[3.0,0.0,0.0],"c":[0.0,1.0,0.0],"d":[1.0,3.0,1.0]},"features":["fruit","flowers","shade"],"start":[2,2],"horizon":7,"slip":0.0,"terminal":[]},"mechanism":{"name":"median","parameters":{}},"principals":[{"name":"Player 1","player":{"name":"human","parameters":{}},"weights":[2.0,-1.0,1.0],"actions":[],"states":[]},{"name":"Player 2","player":{"name":"human","parameters":{}},"weights":[0.0,1.0,2.0],"actions":[],"states":[]},{"name":"Player 3","player":{"name":"human","parameters":{}},"weights":[1.0,2.0,-1.0],"actions":[],"states":[]}]}');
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
INSERT INTO "studies" VALUES('3793dfe47392','8d0445d7b583936ac60ac004940a4bbf',1.79889459646208119394e+09,'0.2.0',7143679327688640632,'Teach the garden robot',1,'closed','{"name":"Teach the garden robot","seed":6923529424296655,"group_size":3,"groups":null,"rounds":3,"mechanisms":[{"name":"maxent","parameters":{}},{"name":"median","parameters":{}}],"betas":[0.0,1.0],"scenarios":[{"name":"garden","world":{"kind":"grid","map":"cd...\n.d..a\n.....\na..b.\n...bc","terrain":{".":[0.0,0.0,0.0],"a":[0.0,1.0,3.0],"b":[3.0,0.0,0.0],"c":[0.0,1.0,0.0],"d":[1.0,3.0,1.0]},"features":["fruit","flowers","shade"],"start":[2,2],"horizon":7,"slip":0.0,"terminal":[]},"rewards":[[0.0,1.0,2.0],[2.0,2.0,1.0],[2.0,-1.0,1.0],[1.0,2.0,-1.0],[2.0,0.0,0.0]],"order":"simultaneous","preview":false}],"time_limit":3600.0,"absence_limit":7200.0,"id_parameter":"PROLIFIC_PID","consent":"## About this study\n\nWe study how people teach a robot that has to serve several people at once. You will play a short\ngame with two other participants. It takes about ten minutes.\n\n- We record your moves and answers, and keep your participant id apart from them.\n- You can stop at any time by closing this page.\n- You earn a bonus of £0.25 to £2.00 for finishing, depending on your points.\n","instructions":"## How the game works\n\nYou and two others share **one garden robot**. Each of you gets different points for the tiles of\nthe garden, and only you can see your own.\n\n1. In each round you **walk through the garden** to show the robot what you like.\n2. The robot watches all three walks, and then takes **one walk of its own**.\n3. You earn **your points for the robot''s walk**. In some games your own walk pays too, and the\n   page will tell you if it does.\n\nYou may walk wherever you like. There are three rounds, and 100 points are worth £1.00. If you take\nmore than 90 seconds over a walk, a bot replaces you for the rest of the game.\n","practice":{"rounds":1,"scenario":null,"mechanism":null,"beta":null},"quiz":{"tries":2,"questions":[{"question":"Who can see how many points the tiles are worth to you?","options":["Everyone in my group","Only I can","The robot"],"answer":"Only I can"},{"question":"What does the robot base its walk on?","options":["The fastest player''s walk","Nothing: it walks at random","The walks of all three players"],"answer":"The walks of all three players"}]},"lobby":{"longest_wait":3600.0,"then":"exit","pay":"0.5"},"bonus":{"rate":"0.01","floor":"0.25","cap":"2.0"},"currency":"GBP","codes":{"finished":"PVGUQKJD","interrupted":"WXGBVDBJ","waited":"HXBRAYTK","surplus":"AQVKYAMA","dropped":"UAVZCBYR","failed_quiz":"ZGZPSNQA","declined":"HTVYQCRK"},"completion_url":null}','{}');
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
INSERT INTO "study_figures" VALUES('3793dfe47392',1,'{"participants":{"welfare":55.0,"regret":0.0,"payoff":47.666666666666664,"honest":1.0,"gave_up":0.0,"won":0.0},"honest_bots":{"welfare":55.0,"regret":0.0,"payoff":47.666666666666664,"honest":1.0,"gave_up":0.0,"won":0.0},"best_response_bots":{"welfare":55.0,"regret":0.0,"payoff":47.666666666666664,"honest":1.0,"gave_up":0.0,"won":0.0},"exact_responses":true}');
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
INSERT INTO "study_groups" VALUES('3793dfe47392',1,4,1.79889459665561413765e+09,'f8c125d20bf1','finished','complete');
CREATE TABLE study_outside_ids (
	study_id TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	outside_id TEXT NOT NULL, 
	CONSTRAINT pk_study_outside_ids PRIMARY KEY (study_id, number), 
	CONSTRAINT uq_study_outside_ids_study_id_outside_id UNIQUE (study_id, outside_id), 
	CONSTRAINT fk_study_outside_ids_study_id FOREIGN KEY(study_id) REFERENCES studies (id)
);
INSERT INTO "study_outside_ids" VALUES('3793dfe47392',1,'bot-1');
INSERT INTO "study_outside_ids" VALUES('3793dfe47392',2,'bot-2');
INSERT INTO "study_outside_ids" VALUES('3793dfe47392',3,'bot-3');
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
	erased BOOLEAN NOT NULL, 
	CONSTRAINT pk_study_participants PRIMARY KEY (study_id, number), 
	CONSTRAINT uq_study_participants_study_id_id UNIQUE (study_id, id), 
	CONSTRAINT uq_study_participants_study_id_group_number_seat UNIQUE (study_id, group_number, seat), 
	CONSTRAINT fk_study_participants_study_id FOREIGN KEY(study_id) REFERENCES studies (id)
);
INSERT INTO "study_participants" VALUES('3793dfe47392',1,'p4bacf2f474','af970b80819092f3cea40acfb3e6219a3cdbc06495cd42af465a44f680edd758',0,'ended',1.79889459648197746273e+09,1.79889459652847337727e+09,'b9bfc7f71541','[[1, 2]]',1.79889459665014338489e+09,1,2,'finished',1.79889459675521612164e+09,'playing',3,180.0,180,NULL,0);
INSERT INTO "study_participants" VALUES('3793dfe47392',2,'p709bd6051a','c0daff547d0a55c076e9206c0063b0b82ba4a7a0ce60dd36d9627408a535d2d1',0,'ended',1.79889459648977184302e+09,1.79889459653030467029e+09,'e29f7df13bd5','[[1, 2]]',1.79889459662816238397e+09,1,1,'finished',1.79889459675521612164e+09,'playing',3,159.0,159,NULL,0);
INSERT INTO "study_participants" VALUES('3793dfe47392',3,'p160af7b337','c96acf301804c8a19e8c2dc5f66c9abe77c70b103b5f5b271fb9726215c60a41',0,'ended',1.79889459652506470679e+09,1.79889459654001736647e+09,'dddff09c73dc','[[1, 2]]',1.79889459664765405657e+09,1,0,'finished',1.79889459675521612164e+09,'playing',3,90.0,90,NULL,0);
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
	failure TEXT, 
	CONSTRAINT pk_tournament_games PRIMARY KEY (tournament_id, cell, game), 
	CONSTRAINT fk_tournament_games_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id)
);
INSERT INTO "tournament_games" VALUES('8485c5e0f338',0,1,0.0,8.62869978496974110449e-01,7.35772910438189930992e-01,1,4.90543249824225910393e-02,6.2878256188842129859e+00,0,1,1.64552159281914078814e-01,0,0,NULL,3.35844439999999355705e-02,NULL,NULL);
INSERT INTO "tournament_games" VALUES('8485c5e0f338',1,1,0.0,8.62869978496974110449e-01,7.35772910438189930992e-01,1,4.90543249824225910393e-02,1.69387395025051823438e+00,0,1,6.31401505121331335645e-02,0,0,NULL,1.84342409999999068404e-02,NULL,NULL);
INSERT INTO "tournament_games" VALUES('8485c5e0f338',2,1,0.0,8.62869978496974110449e-01,7.35772910438189930992e-01,1,4.90543249824225910393e-02,6.2878256188842129859e+00,0,1,1.64552159281914078814e-01,1,1,NULL,8.38354799999996291859e-03,NULL,NULL);
INSERT INTO "tournament_games" VALUES('8485c5e0f338',3,1,0.0,8.62869978496974110449e-01,7.35772910438189930992e-01,1,4.90543249824225910393e-02,1.69387395025051823438e+00,0,1,6.31401505121331335645e-02,1,1,NULL,8.18618599999998419747e-03,NULL,NULL);
INSERT INTO "tournament_games" VALUES('8485c5e0f338',0,2,1.94258385045136983126e-01,4.72408281621529646532e-01,2.31122266504712681189e-01,1,3.00830593774461474421e-01,3.29476237106134295373e+00,0,1,6.47011349188884477001e-01,0,0,NULL,5.43925849999999933004e-02,NULL,NULL);
INSERT INTO "tournament_games" VALUES('8485c5e0f338',1,2,0.0,6.66666666666666629659e-01,1.4814887017698718857e-16,0,0.0,0.0,0,1,3.11527531915644306792e-01,0,0,NULL,3.19289470000000408234e-02,NULL,NULL);
INSERT INTO "tournament_games" VALUES('8485c5e0f338',2,2,7.66371667729057737261e-02,5.90029499893760855933e-01,0.342565608197302,1,3.88719443320753865744e-01,3.29476237106134295373e+00,0,1,7.24962692377724482462e-01,1,1,NULL,2.68984989999999646315e-02,NULL,NULL);
INSERT INTO "tournament_games" VALUES('8485c5e0f338',3,2,0.0,6.66666666666666629659e-01,1.4814887017698718857e-16,0,0.0,0.0,0,1,3.11527531915644306792e-01,1,1,NULL,0.00825468500000004,NULL,NULL);
INSERT INTO "tournament_games" VALUES('8485c5e0f338',0,3,2.22044604925031308084e-16,1.0,1.0,0,0.0,0.0,0,1,9.63225480690539925809e-02,0,0,NULL,1.61951719999999799171e-02,NULL,NULL);
INSERT INTO "tournament_games" VALUES('8485c5e0f338',1,3,2.22044604925031308084e-16,1.0,1.0,0,0.0,0.0,0,1,9.6322548069054575448e-02,0,0,NULL,1.51304959999999377728e-02,NULL,NULL);
INSERT INTO "tournament_games" VALUES('8485c5e0f338',2,3,2.22044604925031308084e-16,1.0,1.0,0,0.0,0.0,0,1,9.63225480690539925809e-02,1,1,NULL,1.40206600000000181083e-02,NULL,NULL);
INSERT INTO "tournament_games" VALUES('8485c5e0f338',3,3,2.22044604925031308084e-16,1.0,1.0,0,0.0,0.0,0,1,9.6322548069054575448e-02,1,1,NULL,8.89283400000007162589e-03,NULL,NULL);
CREATE TABLE tournament_specs (
	tournament_id TEXT NOT NULL, 
	spec TEXT NOT NULL, 
	CONSTRAINT pk_tournament_specs PRIMARY KEY (tournament_id), 
	CONSTRAINT fk_tournament_specs_tournament_id FOREIGN KEY(tournament_id) REFERENCES tournaments (id)
);
INSERT INTO "tournament_specs" VALUES('8485c5e0f338','{"name":"league","seed":0,"games":3,"principals":[3],"betas":[0.0],"populations":[{"name":"honest","parameters":{}},{"name":"one-strategic","parameters":{}}],"mechanisms":[{"name":"maxent","parameters":{}},{"name":"median","parameters":{}}],"audit":true,"budget":null,"worlds":{"family":"terrain","size":[4,5],"features":3,"horizon":7,"slip":0.0,"states":null,"actions":null,"branching":null,"options":null,"scenarios":[]},"preferences":{"model":"normal","mean":0.0,"sd":1.0,"columns":[],"ratings":[],"skipped_rows":null}}');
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
	seconds_left DOUBLE, 
	CONSTRAINT pk_tournaments PRIMARY KEY (number), 
	CONSTRAINT uq_tournaments_id UNIQUE (id), 
	CONSTRAINT uq_tournaments_request_id UNIQUE (request_id)
);
INSERT INTO "tournaments" VALUES(1,'8485c5e0f338','e1f94c3f7693d103d05f3934e2d577a1',1.79889459423566222193e+09,'0.2.0','{}','league',3,4,NULL,0,'finished','',3,0,0.987001355999837,NULL);
CREATE INDEX ix_sessions_status_number ON sessions (status, number);
COMMIT;
