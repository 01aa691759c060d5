version: 2
noun: employee
class: person
words: job change
signs: previous title + new title
subject: "{@employee} | {@name}"
dated by: effective date
frames:
  employee: "is called {name}"
  new title | new role | new position: "moves from {@previous title:term} to {term}[ on {@effective date:date}] | becomes {noun}"
  previous title | old title | previous role: "was previously {noun}"
  effective date: "changes role on {date}"
  new salary: "has a new salary of {amount}"
  previous salary | old salary: "had a salary of {amount}"
