import pytest

from realizer.responses.acts import ActRealizer
from realizer.responses.acts.meaning.knowledge import forces

ORDER = {
    "outcome, information, question": (
        "Hotels_1: req_more; inform phone_number=555-0100; notify_success",
        "Your reservation was successful. The phone number is 555-0100. Is there anything else I can help you with?",
    ),
    "a failure before its alternative": (
        "Restaurants_1: offer time=8 pm, party_size=2; notify_failure",
        "Sorry, I could not complete your reservation. Would you like a table for 2 people at 8 pm instead?",
    ),
    "thanks before goodbye": ("general: bye; thank", "Thank you. Have a great day."),
    "one question": (
        "hotel: reqmore; offerbook",
        "Would you like me to make a booking, or is there anything else I can help you with?",
    ),
    "an offer to book is no second question": (
        "train: request people; offerbook",
        "I can make a booking for you. How many people is it for?",
    ),
    "no question before goodbye": ("general: bye; reqmore", "Let me know if you need anything else. Have a great day."),
}
KNOWN = {
    "a journey": (
        "Buses_1: confirm travelers=2, leaving_date=May 2, to_location=Boise, from_location=Reno",
        "Please confirm that you want 2 bus tickets from Reno to Boise on May 2.",
    ),
    "a stay": (
        "Hotels_3: confirm hotel_name=Alba, number_of_rooms=1, check_in_date=tomorrow, check_out_date=9th of May",
        "Please confirm that you want 1 room at Alba, checking in tomorrow and checking out on the 9th of May.",
    ),
    "a transfer": (
        "Banks_1: confirm amount=$20, account_type=savings, recipient_account_name=Ana",
        "Please confirm that you want a transfer of $20 from your savings account to Ana.",
    ),
    "a balance": ("Banks_1: offer account_type=checking, balance=$90", "The balance in your checking account is $90."),
    "a count and an offer": (
        "Flights_1: offer airlines=Delta, number_stops=1, price=$90; inform_count count=3",
        "I found 3 flights for you. One is a flight with Delta that has 1 stop and costs $90.",
    ),
    "a noun from the name's slot": (
        "Services_2: offer dentist_name=Ana Pell, city=Reno; inform_count count=4",
        "I found 4 dentists for you. How about Ana Pell in Reno?",
    ),
    "what all results share": (
        "Restaurant: Inform Choice=lots, Food=Thai, Price=moderate, Area=centre",
        "I found lots of moderately priced Thai restaurants in the centre.",
    ),
    "a train": (
        "Train: Inform Id=TR1, Arrive=18:07, Dest=Ely, Leave=17:29, Depart=Norwich",
        "TR1 leaves from Norwich at 17:29 and arrives in Ely by 18:07.",
    ),
    "nothing found": (
        "Hotel: NoOffer Area=east, Stars=5, Type=guesthouses, Parking=yes",
        "Sorry, I could not find any 5-star guesthouses in the east with parking.",
    ),
    "no result": ("hotel: inform choice=0", "I found no hotels."),
    "a value of none": ("hotel: inform parking=none", "I can tell you more about parking."),
    "a name and no value": (
        "hotel: inform name=Alba, parking=none",
        "I found Alba. I can tell you more about parking.",
    ),
    "a binary act": ("hotel: inform parking", "The hotel has parking."),
    "yes before no": ("hotel: inform parking=no, internet=yes", "The hotel has internet but does not have parking."),
    "questions that share a verb": (
        "Train: Request Leave=?, Day=?, Dest=?",
        "Where would you like to go, and what day and time would you like to leave?",
    ),
    "a choice": ("Restaurant: Select Name=Alba, Name=Nori", "Would you prefer Alba or Nori?"),
}
INVENTED = {
    "labels": (
        "Kennels_1: confirm pet_name=Rex, dropoff_date=May 2, dropoff_time=9 am, add_bath=False",
        "Please confirm: the pet's name is Rex, the drop-off is on May 2 at 9 am, and you do not want a bath.",
    ),
    "units": (
        "Freight_1: inform weight_kg=2.5, transit_days=3, price_usd=18.5",
        "It costs $18.50. The weight is 2.5 kg, and the transit time is 3 days.",
    ),
    "camel case and abbreviations": (
        "Depot: inform acctNum=A7, estDeliveryDate=2027-03-05, status=IN_TRANSIT",
        "The account number is A7, the estimated delivery date is March 5, 2027, and the status is in transit.",
    ),
    "a thing's noun": (
        "Archive_2: offer map_title=Old Reno, copies_available=2",
        "I found a map called Old Reno. There are 2 copies available.",
    ),
    "no noun to count": ("PoolCleaning_1: inform_count count=2", "I found 2 pool cleaning options for you."),
    "flags": (
        "Sauna_1: inform towels_included=False, is_heated=True, accepts_cash=False",
        "It is heated but does not accept cash. Towels are not included.",
    ),
    "a flag about the user": ("Clinic_9: request has_referral", "Do you have a referral?"),
    "people": (
        "Zoo_1: confirm num_adults=2, num_children=1, visit_date=Friday",
        "Please confirm: the visit is for 2 adults and 1 child on Friday.",
    ),
    "a preference and facts": (
        "Keys_1: request finish, account_number, lock_serial",
        "What finish would you like, and could you tell me the lock serial and your account number?",
    ),
    "a slot that ends in a preposition": (
        "Desk_1: inform assigned_to=Priya, expires_on=May 2",
        "It is assigned to Priya and expires on May 2.",
    ),
    "none of something": ("Shop_1: inform discount=none", "There is no discount."),
    "an intent with a particle": ("Lamps_1: offer_intent intent=PickUpOrder", "Would you like to pick up an order?"),
    "an intent about the user's own": (
        "Phones_1: offer_intent intent=CancelSubscription",
        "Would you like to cancel your subscription?",
    ),
}
USER = {
    "a wish and a question": (
        "hotel: inform area=east, price=cheap; request phone",
        "I would like a cheap hotel in the east. What is the phone number?",
    ),
    "an intent with its slots": (
        "Buses_2: inform_intent intent=FindBus; inform origin=Reno, destination=Boise",
        "I would like to find a bus from Reno to Boise.",
    ),
    "any value": ("hotel: inform area=dontcare", "The area does not matter."),
    "a choice": ("Movies_1: select movie_name=Dune; thank_you; goodbye", "Dune sounds good. Thank you. Goodbye."),
    "another": ("Restaurants_1: request_alts; inform cuisine=Thai", "Do you have another Thai restaurant?"),
    "a yes or no": ("Homes_1: request pets_allowed", "Are pets allowed?"),
    "an unknown domain": (
        "Paint_1: negate; inform color=teal, order_number=A7",
        "No. The color should be teal, and the order number is A7.",
    ),
}


@pytest.mark.parametrize(("line", "text"), ORDER.values(), ids=ORDER)
def test_the_order_of_a_turn(say, line, text):
    assert say(line) == text


@pytest.mark.parametrize(("line", "text"), KNOWN.values(), ids=KNOWN)
def test_known_domains(say, line, text):
    assert say(line) == text


@pytest.mark.parametrize(("line", "text"), INVENTED.values(), ids=INVENTED)
def test_domains_that_no_data_file_knows(say, line, text):
    assert say(line) == text


@pytest.mark.parametrize(("line", "text"), USER.values(), ids=USER)
def test_the_users_turns(say, line, text):
    assert say(line, is_user=True) == text


@pytest.mark.parametrize("intent", {force: name for name, force in forces().items()}.values())
def test_no_slot_or_value_is_dropped(intent):
    pairs = [("name", "v1"), ("stars", "v2"), ("parking", "v3"), ("choice", "v4"), ("pet rule", "v5"), ("", "v6")]
    pairs += [("pet rule", "<b>{0}</b>"), ("book people", "3 or more"), ("view", "")]
    for domain, is_user in (("hotel", False), ("booking", False), ("general", False), ("hotel", True)):
        text = ActRealizer(is_user=is_user).realize([[intent, domain, slot, value] for slot, value in pairs])
        assert [word for word in ["pet rule", "view", *(value for _, value in pairs)] if word not in text] == []


@pytest.mark.parametrize("intent", ["confirm", "offer", "request"])
def test_the_largest_turn_is_said(intent):
    text = ActRealizer().realize([[intent, "bus", f"num_{n}_boxes", str(1000 + n)] for n in range(200)])
    assert all(str(1000 + n) in text for n in range(200))
