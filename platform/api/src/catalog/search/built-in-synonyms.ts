const GARMENTS = `
panjabi, punjabi, panjabee, kurta, পাঞ্জাবি
shirt, শার্ট, সার্ট
t-shirt, tee, tee shirt, genji, ganji, টি-শার্ট, টিশার্ট, গেঞ্জি
polo, polo shirt, polo t-shirt, পোলো
trousers, pants, ট্রাউজার, প্যান্ট
jeans, জিন্স
denim, ডেনিম
chinos, চিনো
pajama, pyjama, payjama, paijama, পায়জামা, পাজামা
jacket, জ্যাকেট
blazer, ব্লেজার
coat, কোট
waistcoat, koti, কটি, কোটি
sweater, jumper, pullover, সোয়েটার
hoodie, hoody, হুডি
fatua, fotua, ফতুয়া
lungi, লুঙ্গি
saree, sari, shari, sharee, শাড়ি
kurti, kurtee, কুর্তি
palazzo, plazo, plazzo, পালাজো, প্লাজো
kameez, kamiz, কামিজ
salwar, shalwar, selowar, সালোয়ার
three piece, 3 piece, থ্রি পিস, থ্রিপিস
orna, dupatta, ওড়না
shawl, chador, শাল, চাদর
hijab, হিজাব
abaya, borka, burqa, বোরকা, আবায়া
dress, ড্রেস
cap, tupi, টুপি`;

const CLOTHS = `
cotton, suti, সুতি, কটন
silk, সিল্ক, রেশম
linen, লিনেন, লিলেন
khadi, khaddar, খাদি
jamdani, জামদানি
muslin, moslin, মসলিন
handloom, tant, taant, তাঁত, তাঁতের
check, checked, plaid, চেক
stripe, striped, স্ট্রাইপ, ডোরাকাটা
print, printed, প্রিন্ট, ছাপা
embroidered, embroidery, এমব্রয়ডারি`;

const WEARERS_AND_OCCASIONS = `
men, man, gents, male, cheleder, ছেলেদের, পুরুষ, পুরুষদের
women, woman, ladies, lady, female, meyeder, মেয়েদের, নারী, মহিলা, মহিলাদের
eid, ঈদ, ঈদের
winter, শীত, শীতের
formal, ফরমাল
casual, ক্যাজুয়াল`;

/** What a shop searches with until its owner saves a list of their own. */
export const BUILT_IN_SYNONYMS: string[][] = [GARMENTS, CLOTHS, WEARERS_AND_OCCASIONS]
  .flatMap((list) => list.trim().split("\n"))
  .map((line) => line.split(", "));
