// An asc transform that lets the host pass `@unmanaged` records to a kernel.
// The bindings name each record after its class id, and every unmanaged class has the id 0, so they would all
// share one name. Spelling that zero differently for each (0x0, 0x00, ...) keeps them apart.
// asc has no public way to name a record, so this sets the private `_id`.
export default class NameFlatRecords {
  afterCompile() {
    let spelling = "0x";
    for (const instance of this.program.instancesByName.values()) {
      if (instance._id !== 0 || !instance.type.isUnmanaged) continue;
      spelling += "0";
      instance._id = spelling;
    }
  }
}
