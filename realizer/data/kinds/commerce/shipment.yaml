version: 2
noun: shipment
class: record
words: shipment | parcel | delivery | parcel delivery | consignment | package
signs: tracking number + carrier | carrier + origin + weight | carrier + destination + estimated delivery | sender + recipient + weight | tracking number + destination | signature required | origin + destination + pallets | origin + destination + weight | destination + estimated delivery + contents | carrier + ship date + destination | tracking number + weight
subject: "shipment {@id} | shipment {@tracking number}"
frames:
  sender | shipper | consignor | shipped by: "was sent by {name}"
  origin | from | ship from | origin city | origin address: "was sent from {value}[ to {@destination:value}]"
  destination | to | ship to | destination city | delivery address: "is addressed to {value}"
  ship date | shipped | shipped date | dispatch date | date sent | pickup date: "was sent on {date}"
  carrier | courier | provider: "is handled by {name}"
  service | service level | shipping method | mode: "goes by {term}"
  recipient | consignee | receiver | customer: "is for {name}"
  order | order id | part of order: "belongs to order {code}"
  contents | cargo | goods: "contains {term}"
  packages | pieces | parcels | boxes: "consists of {number} packages"
  pallets: "consists of {number} pallets"
  weight | gross weight: "weighs {measure} | has a weight of {amount}"
  dimensions: "measures {name}"
  declared value | value: "has a declared value of {amount}"
  shipping cost | cost | freight cost | postage: "costs {amount} to ship"
  fragile: "is fragile"
  insured: "is insured for {amount} | is insured"
  signature required | requires signature: "requires a signature"
  current location | last location | last scan: "was last recorded in {value}"
  estimated delivery | eta | expected delivery | estimated arrival | estimated delivery date | expected arrival until: "is expected on {date}"
  delivered | delivered date | actual delivery: "was delivered on {date} | has been delivered"
  delivery date: "has a delivery date of {date}"
  signed by: "was signed for by {name}"
  tracking number | tracking | tracking id | tracking code | waybill:
    type: code
    say:
      - "has the tracking number {code}"
