-- The part of Roblox's API that the Studio adapter uses, as its documentation gives it.

declare extern type RBXScriptConnection with
	function Disconnect(self): ()
end

type Signal<T...> = {
	Connect: (self: any, handler: (T...) -> ()) -> RBXScriptConnection,
}

declare extern type FinishRecordingOperation with end
declare extern type PluginConnectionTargetType with end
declare extern type WebStreamClientType with end

declare Enum: {
	FinishRecordingOperation: { Commit: FinishRecordingOperation },
	PluginConnectionTargetType: { Edit: PluginConnectionTargetType, Test: PluginConnectionTargetType },
	WebStreamClientType: { WebSocket: WebStreamClientType },
}

declare extern type Instance with
	Name: string
	function Destroy(self): ()
end

declare extern type LuaSourceContainer extends Instance with
	Source: string
end

declare Instance: { new: (className: "Script" | "ModuleScript") -> LuaSourceContainer }

declare extern type WebStreamClient with
	Opened: Signal<number, string>
	MessageReceived: Signal<string>
	Error: Signal<number, string>
	Closed: Signal<()>
	function Send(self, data: string): ()
	function Close(self): ()
end

declare extern type HttpService with
	function CreateWebStreamClient(self, kind: WebStreamClientType, options: { Url: string }): WebStreamClient
	function GenerateGUID(self, wrapInCurlyBraces: boolean): string
	function JSONEncode(self, value: any): string
	function JSONDecode(self, text: string): any
end

declare extern type ChangeHistoryService with
	function TryBeginRecording(self, name: string, displayName: string?): string?
	function IsRecordingInProgress(self, identifier: string?): boolean
	function FinishRecording(self, identifier: string, operation: FinishRecordingOperation): ()
end

declare extern type RunService with
	function IsEdit(self): boolean
	function IsServer(self): boolean
end

declare extern type Players with
	LocalPlayer: Instance?
end

declare extern type ScriptEditorService with
	function UpdateSourceAsync(self, script: LuaSourceContainer, update: (string) -> string?): ()
end

declare extern type PluginConnection with
	Connected: boolean
	Type: PluginConnectionTargetType
	function BindToMessage(self, callback: (message: string | buffer) -> ()): RBXScriptConnection
	function SendMessage(self, message: string | buffer): ()
end

declare extern type PluginConnectionService with
	Connected: Signal<PluginConnection>
	function GetPluginConnectionsOfType(self, kind: PluginConnectionTargetType): { PluginConnection }
end

declare extern type DataModel extends Instance with
	function GetService(self, name: "ChangeHistoryService"): ChangeHistoryService
	function GetService(self, name: "HttpService"): HttpService
	function GetService(self, name: "Players"): Players
	function GetService(self, name: "PluginConnectionService"): PluginConnectionService
	function GetService(self, name: "RunService"): RunService
	function GetService(self, name: "ScriptEditorService"): ScriptEditorService
end

declare extern type PluginToolbarButton with
	ClickableWhenViewportHidden: boolean
	Click: Signal<()>
	function SetActive(self, active: boolean): ()
end

declare extern type PluginToolbar with
	function CreateButton(self, id: string, tooltip: string, icon: string, text: string?): PluginToolbarButton
end

declare extern type Plugin with
	Unloading: Signal<()>
	function CreateToolbar(self, name: string): PluginToolbar
end

declare game: DataModel
declare plugin: Plugin

declare task: {
	spawn: (callback: any, ...any) -> ...any,
	defer: (callback: any, ...any) -> ...any,
	delay: (seconds: number, callback: any, ...any) -> ...any,
}

declare function warn(...: any): ()
