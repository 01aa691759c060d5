version: 2
noun: certificate
class: record
words: certificate | ssl certificate | tls certificate | cert
signs: common name + issuer | issuer + key size | domain + issuer + valid to | signature algorithm
subject: "the certificate for {@common name} | the certificate for {@domain} | certificate {@id}"
frames:
  common name | cn | subject: "is for {code}"
  domain | host | hostname: "covers {code}"
  alternative names | san | sans | subject alternative names: "also covers {code}"
  issuer | ca | certificate authority | issued by: "was issued by {name}"
  valid from | not before | issued | issue date: "is valid from {date} to {@valid to:date} | is valid from {date}"
  valid to | not after | valid until | expires | expiry date | expiration date: "expires on {date}"
  days remaining | days until expiry | days left: "has {number} days left"
  key size | key length | key bits: "uses a {count}-bit key | uses a {measure} key"
  key type | key algorithm | algorithm: "uses {code}"
  signature algorithm: "is signed with {code}"
  wildcard: "is a wildcard certificate"
  self signed: "is self-signed"
  auto renew: "renews automatically"
  revoked: "has been revoked"
  serial number | serial: "has the serial number {code}"
