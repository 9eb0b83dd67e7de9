// Written by nameTable.test.ts. The names are from the Life Lexicon, release 29, by Stephen Silver,
// updated by Dave Greene and David Bell (CC BY-SA 3.0).

/** Each line is the fingerprint of a code, and then a name. */
export const NAME_TABLE = `\
6oytpcfa6 $rats
akx3v9b6j (23,5)c/79 Herschel climber
1pndp5dz8 1-2-3-4
2ro9vm2xs 1-2-3
6c5p9mlkw 101
3g6fe15f4 119P4H1V0
18v6t418h 135-degree MWSS-to-G
9er5efdf4 180-degree kickback
2bmjx3dqc 2-glider mess
4riyflsaz 25P3H1V0.1
6qynpv3rj 25P3H1V0.2
9e2klovyh 295P5H1V1
86gncwwqr 30P5H2V0
7p92fq7zr 31c/240 Herschel-pair climber
20qe033bm 4 boats
6jv7u7s71 4-8-12 diamond
c172ts6ci 44P5H2V0
9o9g571sg 45-degree MWSS-to-G
1ghhodepy 4g-to-5g reaction
5p3cu4c2d 56P6H1V0
360mf8sog 58P5H1V1
182ek90xh 60P312
b9ig7mdku 60P5H2V0
bzlvwpl3h 67P5H1V1
5793nddsx 70P5H2V0
4xy6w2ufo 7x9 eater
960iasc9i 86P5H1V1
6bcsnoafz 92P156
025r503yt A for all
bvrsnv2qo AK47 reaction
942ttq49n AK94 gun
ah5u72mt1 AK94 gun
7w7g5c24f Achim's p144
9hhis747r Achim's p16
5yzbt5qlz Achim's p4
30vm2osrb Achim's p8
05dorbsit Acorn
1fftm91c5 Aircraft carrier
9qwgkt6ia Airforce
b81cu4bo4 Almost knightship
12q43mkw1 Almosymmetric
a4fghoanr Anvil
4wwm41dfd B-52 bomber
ceomo4803 B-52 bomber
00001vtbn B-heptomino
9wwyjm1e3 B29
3am3496vz B60
1mdf2r4sr BFx59H
265oeix2f BNE14T30
bcmpp3jax BRx46B
bv5uorxgu BTS
3jo514ze2 Backrake
7a07l5mub Backrake
a4w07ojp6 Baker's dozen
42tgk5h1h Baker
9drye7v56 Baker
1c9g76n03 Bakery
0ji4sv1bl Barbershop
9fq4nm81u Barge
8mcvz22e2 Beacon maker
40m1r41ar Beacon
5c5fz3d1l Beehive and dock
56fpjjabe Beehive stopper
5wxculhoh Beehive with tail
1fftmd34z Beehive
6zbz94cse Beluchenko's p37
80bdnka2h Beluchenko's p51
2dq1wa9df Bent keys
17qe8b946 Bi-block fuse
54g7oz92v Bi-block
56xg5s3vq Bi-loaf
1efe9ch3k Bi-pond
c2p8d5sgd Biclock
3ijqd08qn Big S
c76iru6zc Big glider
aiw16150t Bipole
9nwewr0ry Bistable switch
2dxxqlm86 Biting off more than they can chew
8bmnsa04b Blinker fuse
3gj71vngi Blinker puffer
9m02cw8nz Blinker puffer
02jjreoey Blinker pull
0eqyybdvj Blinker ship
063me5x1i Blinker
166q5k3sc Blinkers bit pole
573qosqld Block and dock
00001x5jp Block and glider
0q8j2u10k Block on table
5lzmvqd64 Block pull
8td3r7sq5 Block-laying switch engine
54g6nb6hz Block
5mdhid7bh Blockade
9gthkumkz Blocker
5c7wum2wv Blom
b71jk8fxm Blonker
9rmoo4aej Boat maker
6872p0rip Boat-tie
1fdzz3iov Boat
1ljjwc9au Boojum reflector
00001x6bn Bookend
49ff0801w Bookends
2znwj4d6s Boss
73plmmi90 Bottle
1fo922jbm Brain
4ks3kttmz Buckaroo
00001vtae Bullet heptomino
00002184g Bun
3okc3dsle Bunnies
91zkvjfqs Burloaferimeter
000cv8v3e Butterfly
afqx5x1dm Bx125
6zjvzcza4 Bx222
2f50inp0l By flops
00001vtbo C-heptomino
6qjuf2cei CC semi-Snark
a1g45x875 CC semi-cenark
215ye3ej8 CP semi-Snark
9xpjn40hr CP semi-cenark
c41ivgbc5 Callahan G-to-H
41togxwtd Canada goose
59xxo9xkk Candelabra
ajtnaurwa Candlefrobra
1o5th7xdy Canoe
00002185r Cap
0s7b3r8b6 Carnival shuttle
9nz529uxr Caterer
3j0wwo6b5 Cauldron
6ku7j4gbi Centinal
a1h97b5g3 Century eater
7rhjo8xz4 Century-to-glider converter
00001vtbm Century
2ylf7tgr0 Chemist
8ocg0pvpm Cheshire cat
7jux117yi Cis fuse with two tails
7bea9mbgj Cis-beacon on anvil
3cckksdmn Cis-beacon on table
305clra4q Cis-boat with tail
87cxxd1qx Cis-mirrored R-bee
9cio8whge Clock II
40m1jhwgw Clock
5u7qha5dl Coe ship
7nxb95p7q Coe's p8
beuxgresc Confused eaters
77072kd5g Copperhead
bz261daug Cousins
50mk9u1l3 Crane
0y5btryih Cross
8705edtov Crowd
3c332re8v Cuphook
1atuca2uz Dart
5mt07ji8l Dead spark coil
a5ndh306w Demultiplexer
072wytr77 Diamond ring
4wnetclmd Diehard
8lowp5qec Dinner table
8snaflw7b Diuresis
8hkq2wzhn Do-see-do
5m2ruuf3b Dock
2rqx0kjkr Double block reaction
8zjdkon99 Double caterer
92uje32ji Double ewe
000e6jwrd Dove
2hygwx0vb Dragon
1sgk20u71 Duoplet
0000216zw E-heptomino
9sfsk66rc Eater 1
1ms3hynf3 Eater plug
5lmqrlyks Eater/block frob
64099xecn Eater2
4kwppca2p Eater3
8w2eum9r3 Eater4
3u8rfssp3 Eater5
0wydb4qmw Ecologist
ccdstz4fp Electric fence
7aycujrmu Elevener
0dp5pt46w Elkies' p5
4l4rzgb21 En retard
1zjnv3ctr Enterprise
5wwoteytr Eureka
bkk5f6fln Extremely impressive
000cv6fbq F-heptomino
1h450fbcv F116
6kdwvbdv2 F117
150meir4i F166
1uju0xd9v F171
5heyypjop Fast Forward Force Field
buspgcaa3 Figure eight
8i539pn6a Fire-spitting
4hzqx8ghi Fireship
41jhfd3wb First puffer
5p6o76u9a First puffer
bonbh1s6z Fleet
adzlimco8 Fore and back
8nnsk6ceq Fountain
bwrspovkc Four skewed blocks
89jt0hmea Fourteener
1d9tjob4o Fox
43z7a3bg0 French kiss
a84u141hx Frog II
8w51tanc7 Frothing puffer
9m1zq0h66 Frothing puffer
66hvx3ft7 Fumarole
38j5arxki Fx119 inserter
8tnnkhf36 Fx119
4rhd29hks Fx153
bs5tma977 Fx158
42vtrnsko Fx176
7q55xu9ce Fx77
c924csn8w G4 receiver
c0lcklxjt Gabriel's p138
6mljckt3d Germ
0x4u9923u Glasses
6wf97vn1r Glider pusher
c5e9kqha4 Glider stopper
3u9am1kgi Glider to 2 blocks
75dz1bgui Glider to block
1ff2pkgdq Glider train
48tv8yud3 Glider-block cycle
0pwu056wv Glider
3ayw6bosc Gliderless gun
as34hquyw Gliderless gun
00003zp36 Gliders by the dozen
2imwfutnb Gosper glider gun
3fjj750ce Gosper glider gun
02umn2gg8 Gourmet
bihpwtame Gray counter
bvajs04j1 Great on-off
000000ai3 Grin
000cveiev H-heptomino
7f5c6dmf7 H-to-MWSS
2hk4w6ux7 HFx58B
aq2f8cbon HW emulator
1zhlsh8ew HW volcano
1ny42es63 Half-bakery reaction
000e83bdu Handshake
3n5zv9wp3 Harbor
20ffg1sak Harvester
4gea4pdws Harvester
ahv5psr3n Hat
ajb1bepmr Heavyweight spaceship
4g0f8ehno Hebdarole
45q65gbk9 Hectic
arkp2zw66 Heptapole
5hsgzh15h Herschel great-grandparent
b40fxu1p0 Herschel stopper
000022jey Herschel
0e6iaq025 Hertz oscillator
170so9a55 Hexapole
aty03m6ul Hivenudger
5o0tcxaom Honey bit
2gzsvblod Honey farm
43oyxmo5h Honeycomb
a55h8q0vr Hook with tail
00003sy13 House
2rzisojrz Hustler II
4d2kvs3si Hustler
000cv94ct I-heptomino
308yd6pun Integral sign
38a8at142 Interchange
b7xf5bpsy Iwona
7y5d7c01m Jack
8umd6kz4g Jam
1z4okc32q Jolson
9czadoyip Justyna
6jtl7qgyl Karel's p15
aebwozyaq Kickback reaction
c9hw1o8i2 Kok's galaxy
733lwcgwx L112
296i859fr L156
5x1ww4ctc LW emulator
2k7u0tgwn LWSS-LWSS bounce
10zb9pwfm LWSS-LWSS deflection
caimyy4x5 LWSS-glider bounce
8no64zcg9 Laputa
4eqxm0jnj Lidka
c69357bn1 Light bulb
624jr7hon Lightweight spaceship
alrsxqdwe Line-cutting reaction
8f17s9ha9 Line-mending reaction
bt5famvcz Loading dock
5g7j025t8 Loaf pull
8bqi2v4te Loaf siamese barge
9sfstif9z Loaf
89jppw5et Loafer
0bpwu1vaj Loaflipflop
bgy3ktnvj Lobster
1o40xiz7l Long barge
9sfstin24 Long boat
00001xffs Long bookend
30qj903i4 Long canoe
6m90sda2d Long integral
3lix7tdh5 Long long barge
3075rkxaa Long long boat
8n2czqwf8 Long long canoe
8bocx3cyh Long long ship
7w1ruu0cw Long long snake
6falda0cq Long shillelagh
a55h8tzm2 Long ship
1fhn9dgg3 Long snake
0q8jvc6y4 Loop
13dr9e5ni Lx200
arrnyga8n MW emulator
3qkv41imp MW volcano
8241xwhnf MWSS out of the blue
a55i188cv Mango
272yfm2y3 Mathematician
6vmtlzbqg Mazing
89l7trpfc Merzenich's p11
6c2jwis68 Merzenich's p18
5m6j9mn18 Metamorphosis II
9dlwxppv8 Metamorphosis
2lmpw1lmj Mickey Mouse
0qjy8leyq Middleweight spaceship
1ilp9g1b7 Mini pressure cooker
786zvoke0 Mold
be71xtbif Monogram
3ednx9rgr Moose antlers
3pemj22ch Multiple roteightors
4mgys3ifr Multum in parvo
a853ajoqx NW31
6u12hpu2j Natural Heisenburp
4r0vgjsz1 Negentropy
1pquo1rec New five
40ln9pa03 New gun
81heyjatd New gun
0d43qpzd6 Noah's ark
1czr4bl6o Noah's ark
05n3quzc7 Nonomino switch engine predecessor
00000003a O-pentomino
arnced8q2 Octagon II
1u0x3kcdn Octagon IV
2dq1wd74b Odd keys
4iqivs4t5 Orion
0000009x4 P-pentomino
2rw8ih0gb PD-pair reflector
42tyitzuc PF35W
1tkxzr77z Paperclip
4a93ypmxv Pedestle
3gr553wvr Penny lane
30gb5q0yb Pentadecathlon
5iku4gfgb Pentant
8by1mxvxe Pentapole
7zq06n4um Pentoad
000qit7p0 Phi
4yjkyin0k Phoenix
8ysj8qrxa Pi climber
6zv5soy93 Pi orbital
6x8v8m8mq Pi portraitor
00001zuqj Pi-heptomino
238tr7oze Pinwheel
37bfdgi5q Piston
4fv6fpg43 Pond on pond
a55i17z0y Pond
7qbgqe0uf Popover
000000ap0 Pre-beehive
0000009j2 Pre-block
4yhs1x2lm Pre-pulsar
5p0357yk3 Pressure cooker
7sfedo1jv Protein
4frp3uirt Pseudo-barberpole
5mxinp2bl Puffer train
c8ikf09m5 Puffer train
c7zbdjv2c Pufferfish spaceship
9zzh7mg1q Pufferfish
bjcyr8o03 Pufferfish
8w5eibooo Pulsar quadrant
ac1pawg85 Pulsar
147g2jr6b Pulshuttle V
09tahh5pq Pyrotechnecium
0000009kh Q-pentomino
8g5zmnkps Quad pseudo
4e2r56qqv Quad
2in8gyc0l Quadpole
69ez18ubb Quadri-Snark
2tutdfuc8 Quarter
7qc0xb4ue Quasar
63lgmsy7n Queen bee shuttle
00001ugo8 R-pentomino
3c0vkpbh6 R190
3idvrnvwc R2D2
93e8r1r3m R64
6th8r7mzw RF28B
bsxpu1y5l RF48H
5055k5wg2 RNE-19T84
73ks7e7qn Rabbits
3hv5dwjjp Rattlesnake
6iicj05iy Rectifier
6k0akkx2p Revolver
a6ozvp3de Rich's p16
0qxeagqu5 Ring of fire
2l4yjehx1 Roteightor
bx2wxtj9n Rx202
0000009ye S-pentomino
0evi1i6s3 SW-2
8e4a1r9zq SW1T43
5lau24ut5 Sailboat
9b1qmh3v2 Schick engine
29ubsvsbg Scorpion
4fnnuh7dq Scrubber
63fnt36zy Seal
c4rra538t Sesquihat
1fjgwhmfy Shillelagh
c9dhjvtnp Ship in a bottle
3ez6uzigi Ship tie boat
0lrbad6sb Ship-tie
1fftm90j0 Ship
bj9y1m2rz Short keys
64im5v8x5 Sidesnagger
04pbjf9yb Sidewalk
a2gp2f4jd Siesta
7gro0cgct Silver reflector
afhsfzbjj Silver's p5
3r6fq39kf Simkin glider gun
4tp4c18w6 Simkin glider gun
4vp4aswzl Simkin glider gun
77lwivhmd Simkin glider gun
83d9y3ko3 Simkin glider gun
00000001d Single cell
6nlqztzmz Singular flip flop
a8tncy4d5 Sir Robin
6ujb9dkl8 Six Ls
25d5wdhn1 Sixty-nine
bbi8vsq8a Skewed quad
c56l5eh6n Skewed traffic light
7n3knswm3 Small lake
89jbugcze Smiley
1juy6kvry Snacker
68d6o7jjy Snail
5ov1lx4p1 Snake bridge snake
40brc4zhs Snake dance
8e65cyttp Snake siamese snake
54g765asz Snake
4r2k0nxly Snark loop
0brwxajnc Sombreros
bop1bdxnh Space nonfiller
547aojo8e Space rake
7aekpnsmh Space rake
488gpjhup Spacefiller
77gbvin5r Spark coil
2dzr75se8 Spider
c468eml8k Spiral
00001x5qo Stairstep hexomino
1x3sk9uv1 Star
0htapl4yf Statorless p5
8icd26ev3 Stillater
b4nakf3nl Superfountain
39pt6m163 Surprise
c9kweq3l2 Swan
0cb37m8du Switch engine channel
4wjtjqsov Switch engine
8g4qkd51k Syringe
afoah1ver T-nosed p4
9nle7ilwb T-nosed p5
24e5ywiy9 T-nosed p6
00001ugo7 T-pentomino
0000009q5 T-tetromino
1fobxj0bi Table on table
000000b49 Table
94arxpq1o Tanner's p46
000e6jnf1 Teardrop
0a2pa9f6r Technician
9n33v653c Ten-cell infinite growth
6wxwlgtq3 Test tube baby
00001ushi Thunderbird
9opprfn4r Time bomb
1r2brc22g Toad-flipper
25et0dypy Toad-sucker
54ap74wh8 Toad
9lrb4rywg Toaster
amjfck6ct Traffic circle
7nahacj86 Traffic light
bje8q5gpb Traffic lights extruder
1tp82pg6g Trans-beacon on table
305clra52 Trans-boat with tail
47dcyxg6v Trans-loaf with tail
5yhrab2dd Tremi-Snark
7rbmeldo6 Trice tongs
8y5ouud7x Triple caterer
56f4mnzub Triple pseudo
9pb4hgx2x Tripole
73qlv1u02 Tritoad
5f1okbr9e Trivial p6
1o27rpc2d Tub with tail
1fc6bzdgt Tub
7bbqm4yqi Tubber
8xm9p72e2 Tubstretcher
bbwrnwbov Tumbler
4vyypsk24 Tumbling T-tetson
9mwfoedj4 Turning toads
89x5zsxnc Turtle
6565ardas Twin bees shuttle
2brdnfqrb Twinhat
c7gut28hm Twirling T-tetsons II
7xez7lpn7 Two eaters
akeqmsfg6 Two pulsar quadrants
am0zy1i6g Two-engine Cordership
000000ab2 U-pentomino
8ywxwudye Unix
00001ufij V-pentomino
c2yrpkq77 Very long house
00001ufwg W-pentomino
b8bzw2y6j Washerwoman
b7vmbn8lz Washing machine
5j2fjwdy5 Wasp
3683lzds9 Wavefront
459d0v0p1 Weekender
38turhjsm Why not
bl6r5wo12 Windmill
000d4qiob Wing
1ry03i9yd Worker bee
00001vta9 X-pentomino
0000009rg Y-pentomino
00001ups3 Z-hexomino
00001ugoa Z-pentomino
0jxjs9szx Zweiback
0hkqojkp1 aVerage
05iif34io p104 gun
49qy3ljbr p104 gun
0l79r24oq p11 bumper
3cpxiz4sn p130 shuttle
86ifey20s p15 bouncer
21x6q97e7 p15 bumper
7qg9vvzaj p184 gun
82wx4sg30 p184 gun
0qrtuztsc p22 gun
3cbjs6ce7 p22 gun
6yuvwgqpv p24 gun
bzk3vgigx p24 gun
4sl3ncjnt p246 gun
5oife0xii p246 gun
4gtkhzwta p256 gun
ce6900r1k p256 gun
0q171z5ww p29 pentadecathlon hassler
3twdw3pas p3 bumper
45v44ouu4 p36 gun
aiy2jnqc1 p36 gun
2i8ixltr2 p4 bumper
89bggfbhy p4 reflector
06b2xw00i p44 MWSS gun
6tb1ku8le p44 MWSS gun
aqlxrjgnd p44 gun
caxvll463 p44 gun
2vb8b7ouc p45 gun
8vmzrl6ax p45 gun
0kfv5zsl8 p48 gun
7l5sel7o6 p48 gun
btz5sjden p5 bouncer
bq2p1qr9v p5 bumper
65u8oim5r p54 shuttle
5p66frljh p6 bouncer
8f4lkz68q p6 bumper
9cddmenec p6 pipsquirter
5kdgaxpig p6 shuttle
5y0pulr3e p60 gun
as8han22d p60 gun
as4x3mll6 p690 gun
b3itm97s0 p690 gun
46qnobxmb p7 bouncer
1xo1g658f p7 bumper
3nxpb5pv4 p7 pipsquirter
40wascw1q p72 quasi-shuttle
1secxzuku p8 G-to-H
a8almut76 p8 bouncer
ambtjobv7 p8 bumper
008mhrddo p9 bumper
6ew0iwsny p90 gun
6nqweew6w p90 gun
0hd7zx205 p92 gun
3sx6pjg8n p92 gun
5dwyyk2jy x66`
