import type { Owner } from "./owner";
import { picture } from "./test";

const BIRD =
  "M4,40 L36,56 C44,14 92,10 100,42 L118,50 L100,58 C100,116 16,122 4,40 Z M78,42 a6,6 0 1 0 0,-1 Z";

export async function chooseLook(owner: Owner) {
  await owner.openStorefront("Look");
  await owner.page.getByRole("radio", { name: "Playful" }).check();
  await owner.chooseLogo({
    name: "tuntuni",
    font: "600 96px 'Poshak Fredoka'",
    ink: "#c81e5f",
    mark: BIRD,
  });
  await owner.save();
}

export async function arrangeHome(owner: Owner) {
  await owner.openStorefront("Home page");
  await owner.addBlock("Hero", {
    Heading: ["Made for puddles and parties", "খেলায়, উৎসবে, সারাদিন"],
    Text: ["Soft cotton, from newborn to seven.", "নরম সুতি, জন্ম থেকে সাত বছর।"],
    Button: ["Shop kids", "কেনাকাটা করুন"],
    "What the picture shows": ["Small clothes on a washing line", "দড়িতে ছোটদের জামা"],
  });
  await owner.field("Link to").selectOption({ label: "KIDS" });
  await owner.upload(picture("children-hero"));
  await owner.cropForPhones(0.57);
  await owner.addBlock("Category tiles");
  await owner.addBlock("Products", { Heading: ["Fresh off the line", "নতুন এসেছে"] });
  await owner.addBlock("Picture with text", {
    Heading: ["Nothing that itches", "গায়ে একটুও খচখচ করে না"],
    Text: ["Flat seams, printed labels, and room to grow.", "মসৃণ সেলাই, আর বেড়ে ওঠার জায়গা।"],
  });
  await owner.field("Link to").selectOption({ label: "About" });
  await owner.upload(picture("children-story"));
  await owner.addBlock("Promises");
  await owner.save();
}

export async function announce(owner: Owner) {
  await owner.openStorefront("Announcement");
  await owner.type({
    Message: ["Free delivery from {freeDeliveryFrom}", "{freeDeliveryFrom} থেকে ডেলিভারি ফ্রি"],
  });
  await owner.save();
}

export async function writeAbout(owner: Owner) {
  await owner.openStorefront("Pages");
  await owner.follow("About Us");
  await owner.type({
    Text: [
      "Tuntuni began with two sisters, one sewing machine and a niece who hated scratchy frocks. " +
        "We still sew every piece in Mirpur, and she still tries each one first. {returnPromise}",
      "দুই বোন আর একটি সেলাই মেশিন নিয়ে টুনটুনির শুরু। আজও প্রতিটি জামা মিরপুরে সেলাই হয়। {returnPromise}",
    ],
  });
  await owner.illustrate(picture("children-story"), "A romper and a frock");
  await owner.save();
}
