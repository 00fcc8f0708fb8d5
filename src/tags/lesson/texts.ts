/** Words in braces are filled in. */
export const ENGLISH = {
  step: 'Step {step} of {steps}',
  solved: 'Solved',
  back: 'Back',
  next: 'Next',
  continue: 'Continue',
  skip: 'Skip',
  finish: 'Finish',
  end: 'End of the lesson',
  result: 'Solved: {solved} of {puzzles}',
  goTo: 'Go to step {step}',
};

export type LessonMessages = typeof ENGLISH;
