/**
 * Each line gives a colour's names, and after `>` the shades that a shopper who asks for it
 * accepts. English words in Bangla letters need no entry, since they are found by sound.
 */
export const COLOUR_FAMILIES = `
black, kalo, kala, কালো, কালা > jet, onyx, ebony, noir, coal, raven
white, sada, shada, সাদা > ivory, cream, ecru, chalk, milk, snow, pearl, bone
off white, offwhite > ivory, cream, ecru, oat, bone, chalk, natural
cream, ghiye, ghee, ঘিয়ে, ঘি > ivory, ecru, off white, oat, vanilla
beige, biscuit > oat, sand, khaki, ecru, nude, stone, taupe, camel, natural
grey, gray, ash, dhusor, chai, ধূসর, ছাই > charcoal, slate, smoke, graphite, anthracite, steel, lead, pewter, fog, silver
blue, nil, neel, নীল > navy, indigo, sky, cobalt, royal, azure, denim, marine, midnight, sapphire, ultramarine, ink, teal, turquoise, aqua
navy, navy blue, dark blue > indigo, midnight, marine, ink
sky blue, light blue, akashi, asmani, আকাশি, আসমানি > sky, powder blue, pale blue, baby blue, azure
turquoise, firoza, ফিরোজা > teal, aqua, cyan
paste, sea green > mint, seafoam, sage, aqua, teal
green, sobuj, shobuj, সবুজ > olive, sage, forest, emerald, mint, lime, moss, jade, army, hunter, bottle, pistachio, seafoam
dark green, bottle green > forest, emerald, hunter, olive
light green, tiya, kolapata, টিয়া, কলাপাতা > lime, mint, sage, pistachio, parrot
olive, olive green, jolpai, mehedi, জলপাই, মেহেদি > army, moss
red, lal, লাল > maroon, crimson, scarlet, burgundy, wine, cherry, ruby, garnet, brick, rouge, oxblood, rust
maroon, dark red, khoyeri, মেরুন, খয়েরি > burgundy, wine, oxblood, garnet
pink, golapi, গোলাপি > rose, blush, fuchsia, magenta, salmon, coral, peach
magenta, rani, রানি > fuchsia, hot pink
orange, komola, কমলা > rust, tangerine, coral, peach, apricot, terracotta, saffron, amber
yellow, holud, holde, হলুদ, হলদে > mustard, lemon, ochre, canary, saffron, amber
basonti, বাসন্তী > yellow, mustard, saffron, orange
mustard, sorisha, সরিষা > ochre
purple, beguni, jam, বেগুনি, জাম > plum, violet, lavender, lilac, mauve, aubergine
brown, badami, বাদামি > tan, chocolate, coffee, camel, mocha, taupe, chestnut, cognac, walnut, bronze, khaki, rust
coffee, chocolate > brown, mocha, espresso
gold, golden, sonali, সোনালি > brass, champagne
silver, rupali, রুপালি > sterling, steel`;
