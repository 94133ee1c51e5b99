// The answer to the one question that every solver asks: can the attacker force a win?
#ifndef TTT_PROOF_H
#define TTT_PROOF_H

typedef enum {
    PROOF_UNSURE,  // no win was found, but the search left something out
    PROOF_WON,     // yes, against every defence
    PROOF_HELD,    // no: the defender draws or wins
    PROOF_STOPPED, // by the budget or an interrupt
} Proof;

#endif
