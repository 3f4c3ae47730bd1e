import "../src/shop-journeys";
