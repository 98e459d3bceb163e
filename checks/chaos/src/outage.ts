// In some jobs the planner's model fails after all the work is done, and the person then asks again.

export const OUTAGE = '-outage';
export const FOLLOW_UP = 'Try again';

export const meetsOutage = (job: string): boolean => job.endsWith(OUTAGE);
