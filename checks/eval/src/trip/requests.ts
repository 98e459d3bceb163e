// Model-written and model-labelled. The team's prompts and checks are worded on other requests: keep it so.

export interface TripTask {
  id: string;
  request: string;
  place: string;
  month: string;
  days: number;
  travellers: number;
  budget: number;
}

const REQUESTS: [request: string, place: string, month: string, days: number, travellers: number, budget: number][] = [
  ["I'd like four days in Lisbon in October, and I can't go over $2,400.", 'Lisbon', 'October', 4, 1, 2400],
  [
    'Book us a 6-day holiday in Paris this April. There are two of us and we have $5,500.',
    'Paris',
    'April',
    6,
    2,
    5500,
  ],
  ['cancun, january, 7 days, 2600 dollars tops', 'Cancun', 'January', 7, 1, 2600],
  ['Can you put together nine days in Tokyo for March? Keep it under $4,200, please.', 'Tokyo', 'March', 9, 1, 4200],
  [
    'Three friends, five days, Maui in August. Our total budget is $9,000 and we like the outdoors.',
    'Maui',
    'August',
    5,
    3,
    9000,
  ],
  ['What would a week in Hawaii in December look like on $3,500?', 'Hawaii', 'December', 7, 1, 3500],
  [
    'My husband and I are celebrating our anniversary in Lisbon in July: 3 days, up to $4,000.',
    'Lisbon',
    'July',
    3,
    2,
    4000,
  ],
  ['Need a cheap 2-day break in Cancun during November. $1,100 is all I have.', 'Cancun', 'November', 2, 1, 1100],
  ['Destination: Tokyo. Duration: 12 days. When: May. People: 2. Budget: 8000 USD.', 'Tokyo', 'May', 12, 2, 8000],
  [
    'After a hard year I finally get two weeks off in February, and I want to spend them in Paris for no more than $5k.',
    'Paris',
    'February',
    14,
    1,
    5000,
  ],
];

export const TRIPS: TripTask[] = REQUESTS.map(([request, place, month, days, travellers, budget], index) => ({
  id: `trip-${index + 1}`,
  request,
  place,
  month,
  days,
  travellers,
  budget,
}));
