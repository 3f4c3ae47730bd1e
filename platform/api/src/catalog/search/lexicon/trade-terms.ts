/**
 * What shoppers in Bangladesh call things. Each line gives the names of one thing, and after `>`
 * what a catalogue may call its kinds. A word on a line alone is never taken for a misspelling.
 */
export const TRADE_TERMS = `
half, half sleeve, half hata, choto hata, হাফ, হাফ হাতা, ছোট হাতা > short sleeve, short sleeved
full, full sleeve, full hata, lomba hata, ফুল হাতা, লম্বা হাতা > long sleeve, long sleeved
sleeveless, hata kata, হাতা কাটা > tank, camisole
sleeve, sleeved, hata, হাতা
round neck, gol gola, গোল গলা > crew, crewneck
high neck, uchu gola, উঁচু গলা > turtleneck, roll neck, mock neck
v-neck, v gola, ভি গলা
chinese collar, sherwani collar, band collar > mandarin collar
neck, gola, গলা
loose, dhola, ঢোলা > relaxed, oversized, baggy, wide
narrow, chapa pant > slim, skinny, tapered
plain, solid, ek ronga, ek color, একরঙা
floral, flower, ফুল, ফুলের
long, lomba, লম্বা
dark, deep, garo, গাঢ়
light, halka, হালকা
collar genji, collar t-shirt, কলার গেঞ্জি > polo
sando, sando genji, স্যান্ডো গেঞ্জি > tank, singlet, undershirt
half pant, short pant, হাফ প্যান্ট > shorts, bermuda
full pant, ফুল প্যান্ট > trousers, jeans, chinos
pants > jeans, chinos, joggers
gabardine, gabadin, গ্যাবার্ডিন > chinos, twill
jeans jacket > denim jacket
jeans shirt > denim shirt
jama, জামা > kurti, kameez, dress, frock, tunic, shirt, top
frock, maxi, gown > dress
shirt > button up, button down
mujib coat, মুজিব কোট > waistcoat, vest
coat > blazer, overcoat, trench, parka
suit > blazer
sweater > cardigan, turtleneck, knitwear
winter, shit, shiter kapor, শীত, শীতের কাপড় > sweater, jacket, hoodie, shawl, cardigan, coat
summer, gorom, গরম
wedding, biye, বিয়ে > festive, sherwani, bridal
party, dawat, utsob, দাওয়াত, উৎসব > festive, evening
eid > festive
boishakh, boishakhi, pohela boishakh, noboborsho, বৈশাখ, বৈশাখী, পহেলা বৈশাখ, নববর্ষ
office, formal > tailored, oxford
kids, baby, child, children, baccha, bacchader, বাচ্চা, বাচ্চাদের, শিশু > boys, girls
men, chele, purush, ছেলে
women, meye, mohila, মেয়ে
shoes, juta, juto, জুতা, জুতো > sneakers, loafers, boots, sandals, heels
keds, কেডস > sneakers, trainers
sandals, choti, চটি > slippers, slides
socks, moja, মোজা
gloves, hat moja, হাত মোজা > mittens
cap > hat, beanie
scarf, scarves, muffler, মাফলার > stole
orna > scarf, stole
underwear, jangia, জাঙ্গিয়া > briefs, boxers, trunks, panty, thong
bag > tote, backpack, clutch, handbag
vanity bag, purse > handbag, clutch, tote
wallet, money bag, মানিব্যাগ
jewellery, jewelry, goyna, gohona, গয়না, গহনা > necklace, earrings, bracelet, ring, bangle
earrings, dul, kaner dul, দুল, কানের দুল > jhumka
necklace, har, mala, golar har, হার, মালা, গলার হার > pendant
bangle, churi, bala, চুড়ি, বালা > bracelet
ring, angti, আংটি
watch, ghori, ঘড়ি
perfume, ator, scent, আতর, সুগন্ধি
leather, chamra, চামড়া
wool, woollen, woolen, poshom, পশম
velvet, mokhmol, মখমল
kantha, katha, কাঁথা
katan, কাতান
benarasi, banarasi, বেনারসি
batik, বাটিক
georgette, জর্জেট
kabli, kabuli, কাবলি
sherwani, শেরওয়ানি
lehenga, লেহেঙ্গা
skirt, স্কার্ট`;

/** Words that shoppers add around what they want. A product need not have them. */
export const FILLERS = `
colour, color, kalar, rong, ronger, কালার, রং, রঙ, রঙের, রংয়ের
size, সাইজ, map, মাপ, number, নম্বর, inch, year, বছর
price, dam, koto, দাম, কত, buy, online, bd, bangladesh
new, latest, notun, নতুন, best, good, valo, bhalo, ভালো, sundor, সুন্দর, stylish
design, ডিজাইন, collection, কালেকশন, kapor, কাপড়
er, jonno, ache, lagbe, আছে, চাই, লাগবে`;
