import type { CheckedScenario } from "../../catalogue/parse.js";
import { loadedRulesets } from "../../catalogue/registry.js";
import { badInput, limitExceeded, quote, SandtableError } from "../../errors.js";
import { isId, newId } from "../../store/ids.js";
import type { ScenarioStore } from "../../store/scenario-store.js";
import type { SavedScenarioRow } from "../../store/tables.js";

export const MAX_SCENARIOS_A_PAGE = 100;

export type SavedScenarioEntry = Pick<SavedScenarioRow, "id" | "name" | "ruleset">;

interface Owner {
  name: string;
  savedScenarios: number;
}

/** On a server with no keys, all callers are this one owner. */
const ANYONE: Owner = { name: "", savedScenarios: 1000 };

/** Users' scenarios, kept to be played again by id. Knowing an id is the right to read it. */
export class SavedScenarios {
  constructor(
    private readonly store: ScenarioStore,
    private readonly read: (text: string) => Promise<CheckedScenario>,
  ) {}

  async save(source: string, account: Owner | null): Promise<string> {
    const { name: owner, savedScenarios: quota } = account ?? ANYONE;
    if (/[\0\p{Cs}]/u.test(source)) throw badInput("text", "it holds a NUL or half of a character");
    const { ruleset, scenario } = await this.read(source);
    const body = JSON.stringify(scenario);
    const id = await this.store.save(
      {
        id: newId(),
        owner,
        ruleset: ruleset.id,
        rules_version: ruleset.rulesVersion,
        name: scenario.name,
        source,
        body,
      },
      quota,
    );
    if (id !== null) return id;
    const keeper = account ? "This API key" : "A server with no keys";
    throw limitExceeded("savedScenarios", `${keeper} may keep ${quota} scenarios: delete some.`);
  }

  find(id: string): Promise<SavedScenarioRow | undefined> {
    return this.store.find(id);
  }

  async get(id: string): Promise<SavedScenarioRow> {
    const row = await this.find(id);
    if (!row) throw new SandtableError("NOT_FOUND", `There is no saved scenario ${quote(id)}.`);
    return row;
  }

  list(account: Owner | null, after: string | null): Promise<SavedScenarioEntry[]> {
    if (after !== null && !isId(after)) throw badInput("after", "must be the last id of an earlier page");
    // With no keys, the players of a game would find in the list all that its fog hides.
    const listed = loadedRulesets()
      .filter(({ hidesSetUp }) => account !== null || !hidesSetUp)
      .map(({ id }) => id);
    return this.store.list((account ?? ANYONE).name, after, MAX_SCENARIOS_A_PAGE, listed);
  }

  async delete(id: string, account: Owner | null): Promise<void> {
    const { owner } = await this.get(id);
    if (account && owner !== account.name)
      throw new SandtableError("FORBIDDEN", "Only the API key that saved a scenario may delete it.");
    await this.store.delete(id);
  }
}
