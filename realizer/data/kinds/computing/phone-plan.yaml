version: 2
noun: plan
class: product
words: phone plan | mobile plan | internet plan | broadband plan | data plan | plan
signs: data + minutes | data + monthly price | download speed + monthly price | download speed + upload speed + price | data + contract length | data + texts | download speed + contract length
subject: "{@name}"
frames:
  prepaid: "prepaid {kind} | is prepaid"
  technology | connection type | network | network type: "{name} {kind} | uses {name}"
  carrier | provider | operator | isp: "{kind} from {name} | is offered by {name}"
  data | data allowance | data limit | data cap: "includes {measure} of data | includes {term} data"
  minutes | talk | call minutes | voice minutes: "includes {number} minutes | includes {measure} of calls | includes {term} minutes"
  texts | sms | text messages: "includes {number} texts | includes {term} texts"
  hotspot | hotspot data | tethering: "includes {measure} of hotspot data | includes hotspot use"
  roaming | international roaming: "includes roaming | includes roaming in {value}"
  5g: "includes 5G"
  router included: "includes a router"
  lines: "covers {number} lines"
  download speed | download | speed: "offers downloads at {measure}[ and uploads at {@upload speed:measure}]"
  upload speed | upload: "offers uploads at {measure}"
  monthly price | monthly cost | monthly fee | price per month: "costs {amount} a month"
  price | cost: "costs {amount}"
  setup fee | installation fee:
    say:
      - {when: setup fee = 0, say: "has no setup fee"}
      - "has a setup fee of {amount}"
  activation fee: "has an activation fee of {amount}"
  contract length | contract | contract term | minimum term:
    say:
      - when: contract length = 0
        say: "requires no contract"
      - "requires a {measure} contract"
      - "requires a contract"
  roaming countries: "includes roaming in {value}"
  unlimited calls: "includes unlimited calls"
  unlimited texts: "includes unlimited texts"
