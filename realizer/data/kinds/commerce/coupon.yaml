version: 2
noun: coupon
class: record
words: coupon | promo | promotion | voucher | discount code | promo code
signs: code + discount | discount + minimum order | discount + expiry date | usage limit + times used | stackable
subject: "coupon {@code} | {@name} | coupon {@id}"
frames:
  code | voucher | coupon | promo: "has the code {code}"
  percent off | percentage off:
    type: percent
    say:
      - "takes {amount} off[ orders of {@minimum order:amount} or more]"
  discount | amount off | discount percent | discount amount | discount value | value: "takes {amount} off[ orders of {@minimum order:amount} or more]"
  discount type: "gives a {term} discount"
  minimum order | minimum purchase | minimum spend | minimum order value | minimum order amount: "requires a minimum order of {amount}"
  maximum discount: "is capped at {amount}"
  applies to | category | eligible products | valid for: "applies to {term}"
  store | merchant | retailer: "can be used at {name}"
  free shipping: "includes free shipping"
  start date | valid from | starts: "is valid from {date} to {@expiry date:date} | is valid from {date}"
  expiry date | expires | expires at | expiration date | valid until | valid to | end date | expiry: "has an expiry date of {date}"
  usage limit | maximum uses | maximum redemptions: "can be used {number} times"
  times used | redemptions | uses | times redeemed | used: "has been used {number} times | has been used"
  single use | one time use: "can be used only once"
  new customers only | first order only: "is limited to new customers"
  stackable | combinable: "can be combined with other offers"
  active: "is active"
