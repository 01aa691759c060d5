version: 2
noun: domain
class: record
words: domain | domain name
signs: registrar + expiry date | name servers | registrar + auto renew | registrant + registrar
subject: "{@name}"
frames:
  registrant | owner: "is registered to {name}"
  registrar: "was registered with {name}"
  registered | registration date | created date | registered on | creation date: "was registered on {date}"
  expiry date | expires | expiration date | expiry | expires on: "expires on {date}"
  auto renew | auto renewal: "renews automatically"
  renewal price | renewal cost | renewal fee: "costs {amount} to renew"
  name servers | nameservers | ns: "uses {code} for DNS"
  dns provider: "uses {name} for DNS"
  hosting provider | host: "is hosted by {name}"
  ip address | ip: "points to {code}"
  privacy | whois privacy | privacy protection: "has privacy protection"
  ssl | ssl enabled | https: "has SSL"
  dnssec: "has DNSSEC"
  locked | transfer lock: "is locked"
