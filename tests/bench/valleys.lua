-- Has Luanti generate a square of whole mapchunks, 240 blocks high, and then stop.
local side = tonumber(minetest.settings:get("bench_side"))

minetest.after(0, function()
    local started = os.clock() -- CPU seconds of the whole process
    local low, high = vector.new(-32, -32, -32), vector.new(side - 33, 207, side - 33)
    local failed = false
    minetest.emerge_area(low, high, function(_, action, remaining)
        failed = failed or action == minetest.EMERGE_ERRORED or action == minetest.EMERGE_CANCELLED
        if remaining > 0 then
            return
        end
        if not failed then
            minetest.safe_file_write(minetest.get_worldpath() .. "/started", tostring(started))
        end
        minetest.request_shutdown()
    end)
end)
