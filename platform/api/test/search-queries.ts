/**
 * What shoppers might type into the demo shop, and the SKUs (or their first letters) that would
 * satisfy them. Model-labelled from the catalogue's names and colours before any query was run.
 */
const TABLE = `
oxford shirt | SH-201
Classic Oxford Shirt | SH-201
shirt oxford | SH-201
linen shirt | SH-202
band collar | SH-202
check shirt | SH-203 SH-206
flannel shirt | SH-203
striped shirt | SH-204
half sleeve shirt | SH-205
summer shirt | SH-205
black shirt | SH-207
white shirt | SH-201
blue shirt | SH-201
pink shirt | SH-201
formal shirt | SH-201 SH-204 SH-207
men's shirts | SH
mens shirt | SH
blue shrit | SH-201
oxfrod | SH-201
linnen shirt | SH-202
gingam | SH-206
panjabi | PJ
punjabi | PJ
pnajabi | PJ
panjbi | PJ
পাঞ্জাবি | PJ
পাঞ্জাবী | PJ
সাদা পাঞ্জাবি | PJ-102 PJ-101
কালো পাঞ্জাবি | PJ-104
kalo panjabi | PJ-104
cotton panjabi | PJ-101
silk punjabi | PJ-104
embroidery panjabi | PJ-101
panjabi for eid | PJ-101 PJ-102 PJ-104
khadi | PJ-103
ছেলেদের পাঞ্জাবি | PJ
tshirt | TS
t shirt | TS
T-Shirt | TS
black tshirt | TS-401
গেঞ্জি | TS
টি শার্ট | TS
stripe tee | TS-402
নৌকা | TS-403
polo | PL
polo shirt | PL
pique polo | PL-301
navy polo t shirt | PL-301 PL-303
পোলো | PL
jeans | TR-502
jeans pant | TR-502
জিন্স প্যান্ট | TR-502
chino | TR-501
khaki pants | TR-501
formal pant | TR-503
payjama | TR-504
denim jaket | JK-601
winter jacket | JK-601 JK-602
waistcoat | JK-603
কটি | JK-603
chador | SW-651
jamdani sari | SR-801
জামদানি শাড়ি | SR-801
jamdani sharee | SR-801
tangail saree | SR-802
red saree | SR-801 SR-804
boishakh | SR-804
ladies kurti | KT
block print kurti | KT-702
nakshi kantha kurti | KT-703
plazo | PZ-901
SH-204 | SH-204
sh204 | SH-204
pj 105 | PJ-105
oxf | SH-201`;

export const SEARCH_QUERIES = TABLE.trim()
  .split("\n")
  .map((row) => row.split(" | "))
  .map(([query, skus]) => ({ query: query!, right: skus!.split(" ") }));
