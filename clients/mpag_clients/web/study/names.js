// The protocol's names for stages and outcomes.

export const STAGES = ["consent", "instructions", "practice", "quiz", "lobby", "playing", "ended"];

/** "STUDY_OUTCOME_FAILED_QUIZ" becomes "failed_quiz". */
export const plain = (name) => name?.replace(/^STUDY_[A-Z]+_/, "").toLowerCase();
