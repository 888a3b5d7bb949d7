import type { Language } from "../../sdk/index.js";
import type { FlagLine } from "./kernel.js";

/** The lines of the flag test, in words. */
export const FLAG_LINES: Record<Language, Readonly<Record<FlagLine, string>>> = {
  en: {
    extraUnits: "further units in contact",
    meleesWon: "melees won in a row",
    enemyState: "enemy's state",
    lossesInflicted: "losses inflicted",
    lossesSuffered: "losses suffered",
    charged: "charged",
    charging: "charging",
    enemyGeneral: "enemy general",
    ownGeneral: "own general",
    enemyQuality: "enemy's quality",
  },
  fr: {
    extraUnits: "autres unités au contact",
    meleesWon: "mêlées gagnées de suite",
    enemyState: "état de l'adversaire",
    lossesInflicted: "pertes infligées",
    lossesSuffered: "pertes subies",
    charged: "unité chargée",
    charging: "unité qui charge",
    enemyGeneral: "général ennemi",
    ownGeneral: "général ami",
    enemyQuality: "qualité de l'adversaire",
  },
};
