import type { Language } from "../../../sdk/index.js";
import { en, type Phrases } from "./phrases.js";
import { fr } from "./phrases-fr.js";

export const PHRASES: Readonly<Record<Language, Phrases>> = { en, fr };
