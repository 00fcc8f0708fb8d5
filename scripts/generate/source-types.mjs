import ts from 'typescript';
import { projectPath } from '../project.mjs';

const EVENTS = 'src/store/session/events.ts';
/** The entries that export the tags' classes. */
const ENTRIES = [
  'src/entries/elements.ts',
  'src/entries/leaderboard.ts',
  'src/entries/lesson.ts',
  'src/entries/editor.ts',
];

/** Looks the public types up with the TypeScript checker, so that nobody has to keep a list of their values by hand. */
export function readSourceTypes() {
  const { config } = ts.readConfigFile(projectPath('tsconfig.json'), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, projectPath());
  const program = ts.createProgram(
    ENTRIES.map((path) => projectPath(path)),
    options,
  );
  const checker = program.getTypeChecker();

  function exportedType(path, name) {
    const module = checker.getSymbolAtLocation(program.getSourceFile(projectPath(path)));
    const symbol = checker.tryGetMemberInModuleExports(name, module);
    return symbol && checker.getDeclaredTypeOfSymbol(symbol);
  }

  /** Writes a type as text. A union is written member by member, with `null` last, instead of by its alias. */
  function spellOut(type) {
    if (!type.isUnion() || type.flags & ts.TypeFlags.Boolean) {
      return checker.typeToString(type, undefined, ts.TypeFormatFlags.UseSingleQuotesForStringLiteralType);
    }
    const members = type.types.map(spellOut);
    return members.sort((a, b) => (a === 'null') - (b === 'null')).join(' | ');
  }

  const classType = (name) => ENTRIES.map((path) => exportedType(path, name)).find(Boolean);
  const memberType = (type, name) => checker.getTypeOfSymbol(type.getProperty(name));
  const describe = (symbol) => ({
    name: symbol.name,
    type: spellOut(checker.getTypeOfSymbol(symbol)),
    description: ts.displayPartsToString(symbol.getDocumentationComment(checker)),
  });

  return {
    /** The type of a property of a tag's class, as text. */
    propertyType: (className, name) => spellOut(memberType(classType(className), name)),
    /** The fields of an event's detail. `eventMap` is the name of the interface that lists the event. */
    detailFields: (eventMap, event) => memberType(exportedType(EVENTS, eventMap), event).getProperties().map(describe),
  };
}
