version: 2
noun: user
class: person
words: user | user account | account | profile
signs: username + last login | username + role | email + last login | two factor | username + email + created date | email verified | failed logins | username + logins | last login + role | last login + plan | username + email + admin | plan + storage used | onboarding complete
subject: "{@name} | {@username} | user {@id}"
frames:
  username | handle | screen name: "({code})"
  role | user type | access level: "is {post} | has the {term} role"
  organization | company | workspace: "{kind} at {name} | is at {name}"
  team: "is on the {name} team"
  city | location: "is based in {value}"
  country: "is based in {value}"
  plan | subscription | tier: "is on the {name} plan"
  created date | created | signup date | joined | registered | date joined | registration date: "signed up on {date}"
  last login | last login date | last sign in: "last logged in on {date}"
  last seen | last active: "was last active on {date}"
  password last changed | last password change: "had a password change on {date}"
  onboarding complete | onboarding completed | onboarded: "is fully onboarded"
  devices: "has {number} devices | has {nouns}"
  logins | login count: "has logged in {number} times"
  failed logins | failed login attempts: "has {number} failed logins"
  two factor | 2fa | mfa | mfa enabled | two factor enabled | 2fa enabled: "uses two-factor authentication"
  email verified: "has a verified email address"
  email | email address: "can be reached at {code}"
  storage used: "uses {measure} of storage"
  permissions: "has {term} permissions"
  groups: "belongs to {number} groups | is a member of {name}"
  admin: "is an administrator"
  verified: "is verified"
  active: "is active"
  locked: "is locked out"
  id: "(ID {code})"
