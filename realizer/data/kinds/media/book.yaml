version: 2
noun: book
class: work
words: book | novel | ebook | textbook
signs: isbn | author + pages | author + publisher | author + genre + year | author + genre + publication date | author + format + price | author + translator | author + illustrator | author + series + series number | author + copies sold
subject: "{@name}"
frames:
  subtitle: "is subtitled {quote}"
  pages | length: "{count}-page {kind} | has {number} pages"
  genre | category: "{term} {kind} | is in the {term} genre"
  author | writer | written by: "{kind} by {name} | was written by {name}"
  illustrator: "was illustrated by {name}"
  translator: "was translated by {name}"
  editor: "was edited by {name}"
  publisher | imprint | publishing house: "was published by {value}"
  publication date | published | date published | pub date | release date: "was published on {date}"
  year | publication year | year published | published year: "was published on {date}"
  first published | original publication year: "was first published on {date}"
  series: "is book {@series number:number} in the {name} series | is part of the {name} series"
  series number | volume | series position: "is volume {number}"
  edition | book edition: "is in edition {count} | is in its {term} edition"
  language | in language | language code:
    say:
      - "is written in {name}"
    values: {"en": "English", "eng": "English", "fr": "French", "de": "German", "es": "Spanish"}
  format | binding | book format: "is available in {term} format"
  subject | topic | about: "is about {term}"
  chapters: "has {number} chapters"
  awards: "has won {number} awards | won the {name}"
  copies sold: "has sold {number} copies"
  bestseller: "is a bestseller"
  reviews: "has {number} reviews"
  ratings count | votes: "has {number} ratings"
  price | cost | list price: "costs {amount} | is {adjective}"
  in stock: "has {number} copies in stock | is in stock"
  copies available | available copies: "has {number} copies available"
  isbn | isbn13 | isbn 13 | isbn10 | isbn 10: "(ISBN {code})"
  read | finished | have read: "has been read"
  shelf: "is on shelf {code}"
  copies: "has {number} copies available"
  signed: "is signed"
  lent to | loaned to: "is on loan to {name}"
  call number:
    type: code
    say: "has the call number {code}"
