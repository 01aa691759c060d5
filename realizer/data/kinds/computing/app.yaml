version: 2
noun: app
class: work
words: app | application | software application | mobile application | web application | software
signs: developer + downloads + rating | in app purchases | platform + version + size | installs + rating | developer + version + platform | ads + content rating | developer + platform + downloads | minimum os
subject: "{@name}"
frames:
  free: "free {kind} | is free"
  category | genre: "{term} {kind} | is in the {term} category"
  developer | publisher | vendor | author | made by: "{kind} by {name} | is developed by {name}"
  platform | operating system | os | available on: "runs on {name}"
  version | current version | latest version | software version:
    type: code
    say:
      - "is at version {code}"
  size | file size | download size: "takes up {measure}"
  minimum os | requires | minimum os version: "requires {name}"
  release date | released | launched: "was released on {date}"
  last updated | updated | updated date: "was last updated on {date}"
  languages: "supports {number} languages | supports {name}"
  price:
    say:
      - when: price = 0
        say: "is free"
      - "costs {amount}"
      - "is {term}"
  subscription price | monthly price: "has a subscription price of {amount}"
  in app purchases | iap: "offers in-app purchases"
  ads | contains ads | ad supported: "contains ads"
  offline | offline mode | works offline: "works offline"
  open source: "is open source"
  license: "is licensed under {name}"
  downloads: "has {number} downloads | has {name} downloads"
  installs: "has {number} installs | has {name} installs"
  active users | users: "has {number} users"
  daily active users | dau: "has {number} daily active users"
  crash free rate: "has a crash-free rate of {amount}"
  monthly active users | mau: "has {number} monthly active users"
  content rating | age rating: "has a content rating of {name}"
  rating | average rating | customer rating | review score | aggregate rating | rating value | store rating: "is rated {amount}[ from {@reviews:number} reviews]"
  reviews | ratings count: "has {number} reviews"
  browsers: "runs in {name}"
