version: 2
noun: series
class: work
words: tv series | tv show | television series | show | anime
signs: episodes + first aired + network | seasons + episodes | seasons + network | seasons + creator | episodes + studio + genre | seasons + genre | seasons + first aired | seasons + content rating | seasons + cast | episodes + network + genre | emmys | episodes + studio + dubbed | host + airs
subject: "{@name}"
frames:
  genre: "{term} {kind} | is in the {term} genre"
  creator | created by | showrunner: "was created by {name}"
  studio | production company: "was made by {value}"
  country | country of origin: "{kind} from {value} | comes from {value}"
  network | channel | broadcaster | platform | streaming service: "{kind} on {name} | has aired on {name}"
  first aired | premiere | premiere date | premiered | start year | first air date | start date | year | premiere year | release year: "ran from {date} to {@last aired:date} | premiered on {date}"
  last aired | end year | ended | finale | last air date | end date: "ended on {date} | has ended"
  seasons: "has {number} seasons"
  episodes: "has {number} episodes"
  episode length | episode runtime | runtime | episode duration: "has episodes of {measure}"
  cast | starring | actors | stars | lead actor: "has {number} stars | stars {name}"
  host | presenter: "is hosted by {name}"
  language | in language | lang: "is in {name}"
  content rating | age rating | maturity rating: "is rated {code}"
  imdb rating | imdb score: "has an IMDb rating of {amount}"
  dubbed: "is dubbed"
  source | source material: "is adapted from {noun}"
  based on: "is based on {name}"
  set in | setting: "is set in {value}"
  airs: "airs {name}"
  top prize: "has a top prize of {amount}"
  average viewers m: "averages {number} million viewers"
  rating | average rating | user rating | review score | aggregate rating | rating value: "has a rating of {amount}[ from {@reviews:number} reviews] | is rated {name}"
  reviews: "has {number} reviews"
  emmys | emmy wins: "has won {number} Emmys"
  renewed: "has been renewed"
  ongoing | still running | airing: "is still running"
