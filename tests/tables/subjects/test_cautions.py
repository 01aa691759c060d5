"""A wording is given up where the rest of its row would make it false."""

import pytest

from realizer import Realizer, Table

REALIZER = Realizer(genre="text", today="2026-06-15")


def row(text):
    return Table(dict(cell.split("=") for cell in text.split("|")))


# The row, what its text must say, and what it must not.
ROWS = {
    "a sold house": (
        "Address=8 Ash Rd|Beds=3|Baths=2|Agent=Al Ray|List Price=425000|Sold Price=410000",
        "was listed at",
        "is listed",
    ),
    "a leaver": (
        "Employee=Al Ray|Title=Driver|Hire Date=2018-02-01|Termination Date=2025-10-31|Salary=9",
        "earned",
        "is a",
    ),
    "a filled job": (
        "Job Title=Cook|Company=Fig|Location=Ely|Posted=2026-05-01|Applicants=4|Filled=Yes",
        "was hiring",
        "is hiring",
    ),
    "a pledge": ("Donor=Ada Ray|Amount=500|Date=2026-03-01|Fund=Roof|Status=Pledged", "Pledged", "donated"),
    "an open task": ("Task=Draft|Owner=Sam|Start=2026-05-01|End=2026-05-20|% Complete=60", "an end date", "ended"),
    "a late task": ("Task=Draft|Owner=Sam|Due=2026-05-20|Status=In progress", "was due", "is due"),
    "a cost and a price": ("Product=Oak Desk|Cost=120|Price=249|Sold=38", "costs 249", "costs 120"),
    "a selling price": ("Product Name=Flask|Category=Outdoor|Sale Price=14.99|Stock=3", "sale price", "on sale"),
    "months": ("Category=Gas|Feb=195|Mar=180|Apr=150", "an April figure of 150", "APR"),
    "weekdays": ("Employee=Al Ray|Mon=8|Tue=8|Wed=7.5", "7.5 for Wednesday", "value"),
    "sums spent": ("Trip=Rome|Flights=420|Food=300|Total=720", "420 for flights", "420 flights"),
    "another's ID": ("order_id=9001|product_id=317|quantity=2|user_id=42", "product ID 317", "(ID"),
    "a sum paid": ("Invoice #=9|Customer=Fig|Due=2026-03-12|Amount=760|Paid=760", "760 already paid", "paid in"),
    "a sum is no ID": ("Date=2026-03-14|Payee=Fig|Check No=12|Payment=58.20|Cleared=Yes", "is for 58.20", "Payment 58"),
    "a person is not bought": (
        "Name=Lucy Tran|Birthday=1990-07-14|Budget=40|Bought=No",
        "marked as bought",
        "is not bought",
    ),
    "nor placed": ("Order=3391|Placed=2026-06-10|Name=Erin Walsh|Item=Mug|Shipped=No", "Order 3391", "Walsh was"),
    "nor priced": (
        "Name=Dev Shah|Certification=PMP|Cost=555|Status=Studying",
        "record for Dev Shah shows",
        "has a cost",
    ),
    "a staff list": ("Name=Beth Ames|Team=Support|Birthday=1988-11-02|Anniversary=2017-06-05", "Ames's team", "played"),
    "no one's task": ("Task=Draft|Assignee=Unassigned|Due=2026-07-01|Priority=High", "Unassigned", "to Unassigned"),
    "no place": ("Name=Al Ray|Department=Sales|Salary=9|Location=Remote", "location is Remote", "in Remote"),
    "a no is no name": ("Package=Gold|Price=2400|Photos=500|Album=No", "does not have an album", "album No"),
    "a shopping list": ("Item=Milk|Quantity=2|Store=Aldi|Aisle=Dairy|Got It=No", "on the list", "in stock"),
    "a meal plan": ("Day=Monday|Breakfast=Oats|Lunch=Soup|Dinner=Pasta|Snack=Apple", "pasta for dinner", "Pasta had"),
    "a warranty lacked": (
        "Customer=Al Ray|Product=Fan|Purchase Date=2026-01-15|Store=Fig|Warranty=No",
        "a warranty",
        "The warranty",
    ),
    "a bill's label": ("Bill=Electric|Due=2026-06-20|Amount=96.40|Autopay=Yes", "The Electric bill", "Electric comes"),
    "a key": ("Key No=14|Door=Server room|Issued To=Raj|Issued=2025-11-01", "Key 14 was issued", "room was"),
    "a shift's shirt": (
        "Volunteer=Sara Lin|Date=2026-07-01|Role=Greeter|Hours=3|Phone=555-0142|T-Shirt=M",
        "he shirt size",
        "ts shirt",
    ),
    "an open unit": (
        "Client=Al Ray|Service=Massage|Stylist=Jo|Date=2026-05-05|Duration=60",
        "duration of 60",
        "minutes",
    ),
    "a seat's row": ("Seat=14|Row=12|Section=104|Price=640", "row 12", "row number"),
    "two players": ("Game=Patchwork|Min Players=2|Max Players=2|Play Time=30", "two players", "2 to 2"),
    "no operation": ("Patient=Ann Reed|Gender=F|Age=54|Operation=None|Ward=4B", "an operation listed", "none"),
    "a total": ("Invoice No=I-2|Client=Fig|Invoice Total=1840|Terms=Net 30", "comes to 1,840", "total invoice"),
    "a planned batch": ("Batch No=2207|Product=Soap|Quantity=5000|Line=2|Status=Planned", "is planned", "was"),
    "a bus is no flight": (
        "Route=12|Driver=Al Kent|Departure=06:40|From=Depot|To=Airport|Passengers=31|Delay=5",
        "Route 12",
        "flight",
    ),
    "a state is no place": ("Ticket ID=I12|Caller=Ann Webb|Impact=Low|State=Resolved", "Resolved", "in Resolved"),
    "goods do not air": (
        "Product=Phone Case|Variant=Black|Units Sold=340|Revenue=4080|Channel=Amazon",
        "Amazon",
        "aired",
    ),
    "a farm has no price": (
        "Name=Oak Farm|Product=Eggs|Price=4|Min Order=10 dozen|Delivers=Tuesday",
        "a price of 4",
        "costs",
    ),
    "a class's title": (
        "Class=Beginner Pottery|Instructor=Al Ray|Day=Tuesday|Capacity=12|Spots Left=3",
        "Beginner",
        "The Beginner",
    ),
    "a shift's hours": (
        "Name=Amy Chen|Shift Date=2026-06-21|Start=08:00|End=16:00|Role=Barista|Location=Ely",
        "8:00 AM",
        "hired",
    ),
    "a month is no seller": (
        "Month=May|Region=South|Sales=$88,000|Target=$90,000|Returns=34",
        "South",
        "representative",
    ),
    "a company's size": (
        "Company=Vega|Size=50-200|Stage=Demo|Deal Value=$18,000|Next Action=Call",
        "$18,000",
        "worth 50",
    ),
    "a couple": ("Guest=Mr. and Mrs. Cole|RSVP=Yes|Table=4|Meal=Fish", "Cole are", "Cole is"),
    "a store's audit": (
        "Store=Leeds|Auditor=Pam Dunn|Date=2026-02-20|Score=87%|Issues=4|Pass=Yes",
        "for Leeds",
        ", Leeds was",
    ),
    "petty cash": ("Date=2026-03-09|Item=Stamps|Paid Out=$12|Paid To=Post Office|Balance=$88", "record", "Stamps had"),
    "a joiner": ("Name=Carol King|Dept=Accounts|Date Joined=2008-03-03|Pension=Yes", "joined on", "was joined"),
    "weather": ("Station=Denver|Observed=2026-01-12|Temperature=41|Wind Speed=8", "weather report", "was observed"),
    "an application": ("Company=Fig|Position=Cook|Date Applied=Jan 6|Status=Open", "application to Fig", "was applied"),
    "a filing": ("Entity=Fig Ltd|Tax Type=VAT|Amount Due=90|Filed=Yes", "record for Fig Ltd", "Fig Ltd has 90"),
    "a hike": ("Trail=High Edge|Date Hiked=2024-06-22|Weather=Clear|Companions=Jo and Al", "the weather is", "Its"),
    "a purchase": ("Date=2024-05-03|Store=Fig|Item=Towels|Price=18.99|Card=Visa", "record for Fig", "Fig cost"),
    "one floor": ("Building=Elm House|Floor=6|Occupier=Fig|Rent=900", "record for", "Elm House has"),
    "a pupil's course": (
        "Course Name=Spanish 1|Student=Tim Roe|Progress=60%|Last Login=2024-04-04",
        "record for",
        "logged in",
    ),
    "an outing": ("Trip=Natural History Museum|Date=2024-03-20|Pupils=56", "Museum trip", "Museum has"),
    "a date is no name": (
        "Viewing Date=Sat 9 March|Time=11:30|Property=Flat 5|Applicant=Al Ray",
        "is Sat 9 March",
        "the Sat",
    ),
    "a person's payslip": (
        "Staff Name=Al Ray|Pay Period=May|Basic Pay=900|Net Pay=800",
        "Al Ray's payslip",
        "Ray covers",
    ),
    "a caption": (
        "Claim=Water damage|Insurer=Fig|Filed=2024-01-09|Claimed=2400|Paid Out=1900",
        'claim "Water damage"',
        "in 1900",
    ),
    "a result is no name": (
        "Student ID=S1|Module=CS101|Mark=58|Result=Pass|Exam Date=2024-05-20",
        "student S1",
        "Pass (",
    ),
    "a person takes no effect": (
        "Surname=Ray|Forename=Al|New Salary=9|Effective Date=2024-04-01",
        "effective date",
        "took effect",
    ),
    "nor expires": ("Name=Omar Aziz|Licence=Forklift|Expires=2027-05-01", "an expiry date", "Aziz expires"),
    "a patient's birth": (
        "patient=Al Ray|dob=1961-07-04|date=2024-05-21|provider=Dr. Fox",
        "he date of birth",
        "ts date of birth",
    ),
    "a bidding": ("Name=Al Ray|Town=Ely|Send Christmas Card=Yes", '"send Christmas card', "has a send"),
    "a size is no item": (
        "Customer=Al Ray|Cake=Fudge, 8 inch|Message=Hi|Pickup Date=May 3",
        "Fudge, 8 inch",
        "and 8 inch",
    ),
    "a barcode": (
        "barcode=31207|title=Emma|borrower=Al Ray|due_date=2025-01-28|renewals=1",
        "barcode 31207",
        "The bar ",
    ),
    "a renewing domain": (
        "Domain=fig.example|Registrar=Fig|Expires=2026-03-02|Auto Renew=Yes",
        "expiry date",
        "expired",
    ),
    "a cake is not rented": (
        "Customer=Al Ray|Deposit=100|Item=Cake|Event Date=2024-08-10|Balance=350",
        "Cake",
        "rental",
    ),
    "a goal is not funded": ("Goal=Run|Category=Health|Target Date=2027-04-01|Progress=40%", "40%", "savings"),
    "a total is no order": (
        "First Name=Al|Last Name=Ray|Order Total=84.20|Order Date=2024-03-03|Shipped=Yes",
        "84.20",
        "to order",
    ),
    "a race's time": (
        "Race=City Half|Date=2023-10-08|Distance=21 km|Time=1:52:10|Place=412|Entry Fee=38",
        "time of",
        "at 1:52",
    ),
    "a finding": ("Finding=No fire log|Site=Depot|Severity=Major|Closed=No", 'finding "No fire log"', "log is"),
    "a no replaces nothing": ("Tyre=Front left|Tread=3 mm|Checked=2024-02-02|Replace=No", '"replace"', "replaced"),
    "a job is no employee": (
        "Job=Barista|Employer=Fig|From=2019|To=2021|Reason for Leaving=Moved",
        "Fig",
        "job has worked",
    ),
    "a lead is not owned": ("Name=Julia Stein|Email=j@example.com|Source=Webinar|Owner=Mark", "Stein's", "owned"),
    "a post is no platform": (
        "Platform=Facebook|Post Date=2024-03-03|Status=Published|Clicks=8",
        "record",
        "Facebook has",
    ),
    "a list is no sale": ("Item=Soap|Quantity=2|Price=9.50|Store=Fig|Need By=Friday", "Fig", "sold"),
    "a donor": ("Name=Joan Webb|Amount=£50|Appeal=Roof|Gift Aid=Yes|Method=Online", "Webb's donation", "by online"),
    "as filed": ("Employee=Tran, Kim|Pay Period=May 2024|Gross Pay=900|Net Pay=700", "Kim Tran's payslip", ", c"),
    "a firm": ("Employee=Orb, Inc.|Pay Period=May 2024|Gross Pay=900|Net Pay=700", "payslip covers", "payslip,"),
    "one room": ("Tag=A-22|Description=Projector|Room=Room 4|Value=600", "in room 4", "room Room"),
}


@pytest.mark.parametrize(("cells", "said", "unsaid"), ROWS.values(), ids=ROWS)
def test_a_row_keeps_its_meaning(cells, said, unsaid):
    text = REALIZER.realize(row(cells))
    assert said in text
    assert unsaid not in text


def test_a_user_s_own_wording_is_not_overruled():
    frames = {"version": 2, "frames": {"cost": "costs {amount}", "price": "sells for {amount}"}}
    assert "costs 120" in Realizer(frames=frames).realize(row("Product=Oak Desk|Cost=120|Price=249"))
