/* Small catalogues with what real ones have and the demo lacks. Their pictures do not exist. */

const ONE_PRODUCT = `Name,Price,Stock
Gamchha,120.50,1
`;

const SOLD_OUT = `Name,Size,Price,Stock
Lungi,Free,450,0
`;

const BANGLA_ONLY = `নাম,রং,সাইজ,দাম,স্টক,Menu,Category
জামদানি শাড়ি,লাল,১২ হাত,৬৫০০,৩,WOMEN,শাড়ি
জামদানি শাড়ি,নীল,১২ হাত,৬৮০০,২,WOMEN,শাড়ি
সুতির কুর্তি,সাদা,ছোট,১২৫০,৫,WOMEN,কুর্তি
সুতির কুর্তি,সাদা,বড়,১৩৫০,৪,WOMEN,কুর্তি
`;

const KIDS_ONLY = `Name,Colour,Size,Price,Stock,Menu,Category,Category measurements
Play Frock,Yellow,2-3Y,950,6,KIDS,Frocks,Height: 2-3Y=36-39; 4-5Y=40-44
Play Frock,Yellow,4-5Y,990,4,KIDS,Frocks,
Night Suit,Blue,2-3Y,750,5,KIDS,Sleepwear,
`;

const SHOPIFY = `Handle,Title,Type,Published,Option1 Name,Option1 Value,Option2 Name,Option2 Value,Variant SKU,Variant Inventory Tracker,Variant Inventory Qty,Variant Price,Image Src
tee,"100% Cotton Tee / ""Boxy"" <Fit>",Tees,TRUE,Color,Black & White,Size,"32""",T/1#a,shopify,4000,799.99,https://cdn.shop.example/tee.jpg
tee,,,,,Black & White,,"34""",T/1#b,shopify,2,899.99,
tee,,,,,Red,,"32""",T/1#c,shopify,0,799.99,
shirt-a,Same Name Shirt,Shirts,TRUE,Size,M,,,,shopify,3,1500,https://cdn.shop.example/a.jpg
shirt-b,Same Name Shirt,Shirts,TRUE,Size,L,,,,shopify,3,1600,https://cdn.shop.example/b.jpg
cap,Old Cap,Caps,TRUE,Title,Default Title,,,,shopify,0,300,
`;

const WOOCOMMERCE = `ID,Type,SKU,Name,Published,In stock?,Stock,Regular price,Sale price,Categories,Images,Parent,Attribute 1 name,Attribute 1 value(s)
1,variable,hoodie,Hoodie,1,1,,,,Clothing > Hoodies,https://old.shop.example/hoodie.jpg,,Color,"Blue, Green"
2,variation,hoodie-blue,Hoodie - Blue,1,1,6,2200,1900,,https://old.shop.example/blue.jpg,hoodie,Color,Blue
3,variation,hoodie-green,Hoodie - Green,1,1,5,2200,,,https://old.shop.example/green.jpg,hoodie,Color,Green
4,simple,belt,Belt,1,1,9,650,,Clothing > Accessories,https://old.shop.example/belt.jpg,,,
`;

export const CATALOGUES = { ONE_PRODUCT, SOLD_OUT, BANGLA_ONLY, KIDS_ONLY, SHOPIFY, WOOCOMMERCE };
