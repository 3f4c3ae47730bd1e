/** Each line gives the ways to write one size, the usual one first. */
export const SIZE_NAMES = `
xxs, 2xs, xx small, xxsmall
xs, x small, xsmall, extra small, এক্সএস
s, small, এস, স্মল
m, medium, এম, মিডিয়াম
l, large, এল, লার্জ
xl, x large, xlarge, extra large, এক্সএল, এক্সেল
xxl, 2xl, 2 xl, xx large, xxlarge, double xl, ডাবল এক্সএল, ডাবল এক্সেল
xxxl, 3xl, 3 xl, xxx large, triple xl
xxxxl, 4xl, 4 xl
xxxxxl, 5xl, 5 xl
one size, free size, onesize, o s, ফ্রি সাইজ`;
