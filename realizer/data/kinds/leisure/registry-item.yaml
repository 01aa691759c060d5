version: 2
noun: item
class: product
words: gift registry | registry item | wedding registry | baby registry
signs: registry + wanted | registry + purchased | wanted + purchased + price | registry + purchased by
subject: "{@item} | {@name}"
frames:
  item | product | gift: "is called {name}"
  registry: "is on the {name} registry"
  store | retailer | shop: "is sold at {name}"
  price | cost: "costs {amount}"
  wanted | quantity wanted | qty wanted | requested | quantity requested | desired: {type: number, say: "has a requested quantity of {amount}"}
  purchased | bought | quantity purchased | qty purchased | fulfilled: "has a purchased quantity of {number} | has been bought"
  purchased by | bought by: "was bought by {name}"
  still needs | still needed: "has an outstanding quantity of {amount}"
