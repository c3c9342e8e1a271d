-- Runs the steps of probe.json in a real server, and leaves what it saw in the world's folder.
local folder = minetest.get_worldpath()
local job = minetest.parse_json(assert(io.open(folder .. "/probe.json")):read("*a"))
local low, high = vector.new(unpack(job.low)), vector.new(unpack(job.high))
local report = {}
local steps = {}

local function pause(start)
	local thread = coroutine.running()
	start(function() minetest.after(0, function() assert(coroutine.resume(thread)) end) end)
	coroutine.yield()
end

-- Counts blocks by where they came from.
function steps.emerge()
	local names = {
		[minetest.EMERGE_CANCELLED] = "cancelled",
		[minetest.EMERGE_ERRORED] = "errored",
		[minetest.EMERGE_GENERATED] = "generated",
	}
	report.emerged = {}
	pause(function(resume)
		minetest.emerge_area(low, high, function(_, action, left)
			local name = names[action] or "loaded"
			report.emerged[name] = (report.emerged[name] or 0) + 1
			if left == 0 then resume() end
		end)
	end)
end

local function save_bytes(name, values, convert)
	local file = assert(io.open(folder .. "/" .. name, "wb"))
	for i = 1, convert and #values or 0 do values[i] = convert(values[i]) end
	for first = 1, #values, 4096 do assert(file:write(string.char(unpack(values, first, first + 4095)))) end
	assert(file:close())
end

function steps.nodes()
	local numbers = {}
	report.names = {}
	save_bytes("nodes", VoxelManip(low, high):get_data(), function(id)
		if not numbers[id] then
			numbers[id] = #report.names
			table.insert(report.names, minetest.get_name_from_content_id(id))
		end
		return numbers[id]
	end)
end

function steps.params()
	local manip = VoxelManip(low, high)
	save_bytes("param1", manip:get_light_data())
	save_bytes("param2", manip:get_param2_data())
end

-- Puts out all light, and has the engine compute it afresh.
function steps.relight()
	local manip = VoxelManip(low, high)
	local light = manip:get_light_data()
	for i = 1, #light do light[i] = 0 end
	manip:set_light_data(light)
	manip:write_to_map(false)
	assert(minetest.get_node(high).param1 == 0)
	assert(minetest.fix_light(low, high))
	save_bytes("relit", VoxelManip(low, high):get_light_data())
end

function steps.definitions()
	report.definitions = {}
	for name, node in pairs(minetest.registered_nodes) do
		report.definitions[name] = {
			light = node.sunlight_propagates and "clear" or node.paramtype == "light" and "dims" or "opaque",
			glow = node.light_source,
		}
	end
end

-- Liquids move once in each step of the server, if the steps are no shorter than liquid_update.
function steps.flow()
	for _ = 1, job.flow_steps do pause(function(resume) resume() end) end
end

local function where_callbacks_put_a_player(callbacks)
	local place
	local player = setmetatable({
		set_pos = function(_, pos) place = {pos.x, pos.y, pos.z} end,
		get_player_name = function() return "tester" end,
	}, {__index = function() return function() end end})
	for _, callback in ipairs(callbacks) do callback(player) end
	return place
end

function steps.spawn()
	report.new_player = where_callbacks_put_a_player(minetest.registered_on_newplayers)
	report.respawn = where_callbacks_put_a_player(minetest.registered_on_respawnplayers)
	beds.spawn.tester = vector.new(1, 2, 3)
	report.respawn_with_bed = where_callbacks_put_a_player(minetest.registered_on_respawnplayers)
end

function steps.dig()
	report.after_digging = {}
	for i, place in ipairs(job.dig) do
		local pos = vector.new(unpack(place))
		minetest.dig_node(pos)
		report.after_digging[i] = minetest.get_node(pos).name
	end
end

function steps.build()
	minetest.set_node(vector.new(unpack(job.build)), {name = "default:chest"})
end

-- As a growing tree or an explosion at the edge does, which makes the engine save placeholder blocks.
function steps.touch()
	VoxelManip(low, high):write_to_map()
end

function steps.wait()
	minetest.safe_file_write(folder .. "/waiting", "")
	while io.open(folder .. "/waiting") do pause(function(resume) resume() end) end
end

minetest.after(0, coroutine.wrap(function()
	for _, name in ipairs(job.steps) do steps[name]() end
	minetest.safe_file_write(folder .. "/report.json", minetest.write_json(report))
	minetest.request_shutdown()
end))
