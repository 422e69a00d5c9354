// Tells VS Code how to start the debugger, and what F5 means where there is no launch.json.
const vscode = require("vscode");

exports.activate = (context) => {
  const command = () => vscode.workspace.getConfiguration("retrace").get("command");
  const [usual] = context.extension.packageJSON.contributes.debuggers[0].initialConfigurations;
  context.subscriptions.push(
    vscode.debug.registerDebugAdapterDescriptorFactory("retrace", {
      createDebugAdapterDescriptor: () => new vscode.DebugAdapterExecutable(command(), ["debug"]),
    }),
    vscode.debug.registerDebugConfigurationProvider("retrace", {
      resolveDebugConfiguration: (_folder, given) => (given.type ? given : { ...usual }),
    }),
  );
};
